"""The child process that runs pyttsx3, which may hang and wants a main thread of its own, or Piper.

Each line of input is a JSON list of text, words per minute, voice, file name and language (English if left out). With
no text it asks for the voices that suit the language. Each gets a line of JSON in reply.
"""

import gc
import json
import os
import sys

from companion.sound import system_voices


def _render_with_system(text: str, words_per_minute: int, voice: str, file: str, language: str) -> None:
    import pyttsx3

    voice_id = system_voices.named(voice, language) if voice else system_voices.usual(language)
    engine = pyttsx3.Engine()  # on Windows a reused engine speaks only once
    if voice_id:
        engine.setProperty("voice", voice_id)
    engine.setProperty("rate", words_per_minute)
    engine.save_to_file(text, file)
    if engine.driver_name == "espeak":
        # This loop ends with the line. runAndWait returns early, and may cancel a voice or pace that is still queued.
        engine.startLoop()
    else:
        engine.runAndWait()


def _answer(text: str, words_per_minute: int, voice: str, file: str, language: str = "en") -> dict[str, object]:
    if not text:
        return {"voices": system_voices.names(language), "speaks_language": bool(system_voices.speaking(language))}
    try:
        if voice.endswith(".onnx"):
            from companion.sound import piper_voice  # it needs NumPy, which the system's voices do without

            piper_voice.render(text, words_per_minute, voice, file)
        else:
            _render_with_system(text, words_per_minute, voice, file, language)
    except LookupError as error:
        return {"bad_voice": str(error)}
    gc.collect()  # an old engine unhooks espeak's callback when it goes, so it must go before the next is made
    return {"done": True}


def main() -> None:
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # pyttsx3 prints
    # Nothing is played here, yet espeak would look for PulseAudio, which writes in the user's home folder.
    os.environ["PULSE_SERVER"] = ""
    for request in sys.stdin:
        print(json.dumps(_answer(*json.loads(request))), file=replies)


if __name__ == "__main__":
    main()
