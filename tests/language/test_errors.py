"""Reads the source, since no game meets every error."""

import ast
import errno
import re

import pytest

from companion.errors import CompanionError, InputError, Message, worded
from companion.language import LANGUAGES
from companion.language.page import messages
from tests.language.test_catalogue import OTHERS, blanks_in
from tests.support import ROOT

PACKAGE = ROOT / "companion"
TREES = {file.relative_to(PACKAGE).as_posix(): ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py")}
# These read the command line and its files. A theme's errors reach the page inside error-theme.
FOR_THE_TERMINAL = ("cli/", "setup/loose_toml", "setup/request", "setup/text", "voice/theme")


def nodes(kind):
    return [(file, node) for file, tree in TREES.items() for node in ast.walk(tree) if isinstance(node, kind)]


def last_name(node):
    return ast.unparse(node).rpartition(".")[2]


def error_classes(known=frozenset({"CompanionError"})):
    more = known | {node.name for _, node in nodes(ast.ClassDef) if known & {*map(last_name, node.bases)}}
    return known if more == known else error_classes(more)


def texts_in(node):
    if isinstance(node, ast.IfExp):
        return texts_in(node.body) + texts_in(node.orelse)
    return [ast.unparse(node).strip("'")] if isinstance(node, ast.Constant | ast.JoinedStr) else []


def troubles():
    """The file, first argument and blanks of each error or warning that is made from a literal."""
    errors = error_classes() - {"BadMessage"}
    calls = [
        (file, call)
        for file, call in nodes(ast.Call)
        if last_name(call.func) in {*errors, "warn", "_warn"} or ast.unparse(call.func) == "Message.of"
    ]
    for file, kind in nodes(ast.ClassDef):
        if kind.name in errors:
            inside = (node for node in ast.walk(kind) if isinstance(node, ast.Call))
            calls += [(file, call) for call in inside if last_name(call.func) == "__init__"]
    return [
        (file, text, {keyword.arg for keyword in call.keywords})
        for file, call in calls
        if call.args
        for text in texts_in(call.args[0])
    ]


TROUBLES = troubles()


def test_no_error_that_can_reach_the_page_is_an_english_sentence():
    assert len(TROUBLES) > 150
    assert [(file, text) for file, text, _ in TROUBLES if " " in text and not file.startswith(FOR_THE_TERMINAL)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_error_is_given_the_blanks_that_its_message_has(language):
    theirs = messages(language)
    for file, key, given in TROUBLES:
        if " " not in key and None not in given:
            assert blanks_in(theirs[key], theirs) <= given, (file, key)


def test_every_error_in_the_catalogue_is_used():
    english = messages("en")
    named = {node.value for _, node in nodes(ast.Constant) if str(node.value).startswith("error-")}
    referred_to = set(re.findall(r"'message': '(error-[a-z-]+)'", str(english)))
    assert named | referred_to == {key for key in english if key.startswith("error-")}


@pytest.mark.parametrize("language", OTHERS)
def test_no_translation_quotes_the_systems_english(language):
    theirs = messages(language)
    assert [key for key, parts in theirs.items() if "english" in blanks_in(parts, theirs)] == []


def test_an_error_inside_a_warning_is_translated_down_to_the_systems_cause():
    full = OSError(errno.ENOSPC, "No space left on device")
    warning = Message.of("error-voice-instead", error=CompanionError("error-voice-unsaved", folder="v", cause=full))
    assert warning == (
        "The natural voice can't be saved in v: No space left on device. The system's voice is used instead."
    )
    assert worded(warning, "de") == (
        "Die natürliche Stimme lässt sich nicht in v speichern (kein Platz mehr frei). "
        "Ich nehme die Stimme des Systems."
    )


def test_a_sentence_with_no_key_is_kept_whole():
    assert worded(InputError("A gremlin {$x} bit."), "de") == (
        "Etwas ist schiefgegangen, und ich kann es nur auf Englisch sagen: A gremlin {$x} bit."
    )
