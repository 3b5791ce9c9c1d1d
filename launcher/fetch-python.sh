#!/bin/sh
# Fetches the Python that python.txt names into .python, if its checksum is right. fetch-python.bat is its twin.
cd "$(dirname "$0")/.." || exit 1
pinned() { sed -n "s/^$1 //p" launcher/python.txt | tr -d '\r'; }
fail() {
  echo "$1" >&2
  exit 1
}

case "$(uname -s) $(uname -m)" in
"Darwin arm64") machine=aarch64-apple-darwin ;;
"Darwin x86_64") machine=x86_64-apple-darwin ;;
"Linux x86_64" | "Linux aarch64") machine=$(uname -m)-unknown-linux-gnu ;;
*) fail "There is no Python to fetch for $(uname -s) on $(uname -m)." ;;
esac
address=${WAR_COMPANION_PYTHON_MIRROR:-$(pinned releases)}/$(pinned build)-$machine-install_only_stripped.tar.gz

scratch=$(mktemp -d .python-XXXXXX) || fail "Can't write in $PWD. Move this folder somewhere that you may write to."
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
archive=$scratch/python.tar.gz

echo "Fetching Python, for War Companion alone. Nothing else on this computer changes." >&2
if command -v curl >/dev/null; then
  curl --fail --location --progress-bar --connect-timeout 20 --speed-time 60 --output "$archive" "$address"
elif command -v wget >/dev/null; then
  wget --no-verbose --show-progress --tries=2 --timeout=60 --output-document="$archive" "$address"
else
  fail "Fetching Python needs curl or wget. Install either, and start again."
fi || fail "Python could not be fetched, for the reason above. The first start needs the internet."

if command -v sha256sum >/dev/null; then sum=$(sha256sum <"$archive"); else sum=$(shasum -a 256 <"$archive"); fi
[ "${sum%% *}" = "$(pinned "$machine")" ] ||
  fail "The download has the wrong checksum, so it was thrown away. If this Wi-Fi has a sign-in page, sign in and start again."

tar -xzf "$archive" -C "$scratch" || fail "Python could not be unpacked, for the reason above."
rm -rf .python && mv "$scratch/python" .python
