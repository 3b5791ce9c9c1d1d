"""The child process that runs pyttsx3, which may hang and wants a main thread of its own.

Each line of input is a JSON list of text, words per minute and file name. Each gets one line in reply.
"""

import gc
import json
import os
import sys
import threading

import pyttsx3


def render(text: str, words_per_minute: int, file: str) -> None:
    engine = pyttsx3.Engine()  # on Windows a reused engine speaks only once
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.setProperty("rate", words_per_minute)
    engine.save_to_file(text, file)
    engine.runAndWait()
    if engine.driver_name == "espeak":
        finished.wait()  # its loop returns before the file is written


def main() -> None:
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # pyttsx3 prints
    for request in sys.stdin:
        render(*json.loads(request))
        gc.collect()  # an old engine unhooks espeak's callback when it goes, so it must go before the next is made
        print("done", file=replies)


if __name__ == "__main__":
    main()
