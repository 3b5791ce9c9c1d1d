"""Stands in for Windows' curl.exe, certutil.exe and tar.exe, which Wine lacks, as fetch-python.bat calls them."""

import hashlib
import sys
import tarfile
import urllib.request
from pathlib import Path

if __name__ == "__main__":
    tool, arguments = Path(sys.argv[0]).stem, sys.argv[1:]
    if "--version" in arguments:
        print(tool)
    elif tool == "curl":
        urllib.request.urlretrieve(arguments[-1], arguments[arguments.index("--output") + 1])
    elif tool == "certutil":
        print(f"SHA256 hash of {arguments[1]}:", hashlib.sha256(Path(arguments[1]).read_bytes()).hexdigest(), sep="\n")
        print("CertUtil: -hashfile command completed successfully.")
    else:
        with tarfile.open(arguments[1]) as archive:
            archive.extractall(arguments[arguments.index("-C") + 1], filter="data")
