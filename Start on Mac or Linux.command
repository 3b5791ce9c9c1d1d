#!/bin/sh
# Any Python will do to run start.py, which finds or fetches one that suits.
here=$(cd "$(dirname "$0")" && pwd) || exit 1

# Some Linux file managers run this with no window, and so with nowhere to show progress.
if [ $# = 0 ] && [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ "$(uname -s)" = Linux ] && [ -z "$WAR_COMPANION_WINDOW" ]; then
  export WAR_COMPANION_WINDOW=1
  for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    command -v "${terminal%% *}" >/dev/null && exec $terminal sh "$here/$(basename "$0")"
  done
fi

runs() {
  # Without Apple's developer tools, the Mac's own python3 only offers to install them.
  [ "$(uname -s) $(command -v "$1")" = "Darwin /usr/bin/python3" ] && ! xcode-select -p >/dev/null 2>&1 && return 1
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 7))' </dev/null >/dev/null 2>&1
}

start() {
  python=$here/.python/bin/python3
  if ! runs "$python"; then
    if runs python3; then python=python3; else sh "$here/launcher/fetch-python.sh" || return; fi
  fi
  "$python" "$here/start.py" "$@"
}

start "$@"
status=$?
# After a double click the window would close before the reason could be read.
if [ $status != 0 ] && [ $# = 0 ] && [ -t 0 ]; then
  printf 'Press Enter to close this window. ' >&2
  read -r _
fi
exit $status
