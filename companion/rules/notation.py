"""Cards, flips and counts as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Sequence

from companion.errors import InputError, Message
from companion.rules.cards import JOKER, RANK_NAMES, RANKS, SUIT_NAMES, Card, Counts, Play, Plays
from companion.rules.moves import IllegalFlip

RANK_WORDS = {word: rank for rank in RANKS for word in (rank.lower(), RANK_NAMES[rank])} | {"t": "10", "deuce": "2"}
SUIT_WORDS = {
    word: suit
    for (suit, name), symbols in zip(SUIT_NAMES.items(), ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for word in (suit.lower(), name, name[:-1], *symbols)
}
_RANK, _SUIT = ("|".join(sorted(words, key=len, reverse=True)) for words in (RANK_WORDS, SUIT_WORDS))
_SYMBOL = "[♣♧♦♢♥♡❤♠♤]"
_TOKEN = re.compile(
    rf"(?P<rank>{_RANK})(?:(?:\s+of\s+|\s+(?!{_SYMBOL}\w))?(?P<suit>{_SUIT}))?(?![^\s+])"
    rf"|(?P<symbol>{_SYMBOL})(?P<rank_after>{_RANK})(?![^\s+])|\+|[^\s+]+",
    re.IGNORECASE,
)
# U+FFFD is what a no-break space from an old Windows code page turns into.
_SEPARATORS = re.compile(r"[,;|\"“”\ufffd]|(?<!\w)(?:vs?|versus)\b\.?|(?<!\S)[-\u2013\u2014](?!\S)", re.IGNORECASE)
_PUNCTUATION = re.compile(rf"[^\w\s'\u2019{_SYMBOL[1:-1]}]|_")
_RUN_TOGETHER = re.compile(rf"(?=.*[0-9kqj])(?:(?:10|[2-9tjqka])(?:[cdhs]|{_SYMBOL})){{2,8}}", re.IGNORECASE)
_LIKE_CARDS = re.compile(rf"[0-9jqka]{{1,4}}|(?:[0-9]{{1,2}}|[jqk])\w|.*{_SYMBOL}.*", re.IGNORECASE)
# In a title these are words, not the aces of spades, hearts and diamonds.
_ALSO_WORDS = ("as", "ah", "ad", "As", "Ah", "Ad")
LONGEST_ANSWER = 100
Token = Card | str


class UnreadableLine(InputError):
    """The text is not cards at all."""


def _card(match: re.Match[str]) -> Token:
    rank, suit = match["rank"] or match["rank_after"], match["suit"] or match["symbol"] or ""
    if match[0].upper() == JOKER:
        return Card(JOKER)
    if rank and rank.lower() in RANK_WORDS:
        return Card(RANK_WORDS[rank.lower()], SUIT_WORDS.get(suit.lower(), ""))
    return match[0]


def _visible(line: str) -> str:
    text = unicodedata.normalize("NFKC", line)
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f\x1a").split())


def cleaned(line: str) -> str:
    """The line without its comment, separators and invisible marks. Not for names, which may hold any of them."""
    return " ".join(_SEPARATORS.sub(" ", _visible(line).partition("#")[0]).split())


def _tokens(text: str) -> list[Token]:
    return [_card(match) for match in _TOKEN.finditer(text)]


def _folded(text: str) -> str:
    return _visible(text).casefold()


def _without_the_names(line: str, names: Sequence[str]) -> tuple[str, list[int]]:
    """What is left of the line, and the seats that it names, in order."""
    seats = {_folded(name): seat for seat, name in enumerate(names)}
    any_name = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    parts = re.split(rf"(?<![^\W_])({any_name})(?![^\W_])", _folded(line))
    return " ".join(parts[::2]), list(dict.fromkeys(seats[name] for name in parts[1::2]))


def _is_the_names(line: str, names: Sequence[str]) -> bool:
    rest, seats = _without_the_names(line, names)
    return len(seats) == len(names) and not cleaned(rest)


def has_the_names_out_of_order(line: str, names: Sequence[str]) -> bool:
    seats = _without_the_names(line, names)[1]
    return seats != sorted(seats)


def _pieces(text: str) -> list[Token]:
    """Its tokens, had any stray punctuation been meant to part them."""
    return [token for piece in _PUNCTUATION.split(text) for token in _tokens(piece)]


def is_heading(line: str, names: Sequence[str]) -> bool:
    """Whether a line before the first flip is a title or a row of names."""
    if _is_the_names(line, names):
        return True
    text = cleaned(line)
    words = [token for token in _tokens(text) if isinstance(token, str) and token != "+"]
    if len(words) > 1:
        text = " ".join(word for word in text.split() if word not in _ALSO_WORDS)
    has_a_suit = (token.suit if isinstance(token, Card) else _RUN_TOGETHER.fullmatch(token) for token in _pieces(text))
    return bool(words) and not any(has_a_suit)


def _is_a_misspelt_rank(word: str) -> bool:
    return bool(difflib.get_close_matches(word, [name for name in RANK_NAMES.values() if name[0] == word[0]], 1, 0.8))


def has_something_like_a_card(line: str, names: Sequence[str]) -> bool:
    """Whether a heading might be a flip gone wrong."""
    return not _is_the_names(line, names) and any(
        isinstance(token, Card) or _LIKE_CARDS.fullmatch(token) or _is_a_misspelt_rank(token[:20].lower())
        for token in _pieces(cleaned(line))
    )


def parse_plays(text: str) -> list[Play]:
    """The plays in a cleaned line, in the order typed."""
    plays: list[Play] = []
    joining = False
    for token in _tokens(text):
        if isinstance(token, Card):
            plays.append((*plays.pop(), token) if joining else (token,))
            joining = False
        elif token == "+" and plays and not joining:
            joining = True
        else:
            raise UnreadableLine("error-not-a-card", typed=repr(token[:30]))
    if joining:
        raise UnreadableLine("error-card-missing")
    return plays


def seated(plays: Sequence[Play], cards_to_flip: Counts, names: Sequence[str]) -> Plays:
    """Give typed plays to the seats that are due to flip."""
    due = [(name, count) for name, count in zip(names, cards_to_flip, strict=True) if count]
    if [len(play) for play in plays] != [count for _, count in due]:
        wanted = [Message.of("error-cards-from", count=count, name=name) for name, count in due]
        samples = iter("KH 7S 2D AC 9H 4S QD 5C".split())
        example = " ".join("+".join(next(samples) for _ in range(count)) for _, count in due)
        raise IllegalFlip("error-card-count", wanted=wanted, example=example)
    remaining = iter(plays)
    return tuple(next(remaining) if count else () for count in cards_to_flip)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, _folded(text)))


def seats_named(line: str, names: Sequence[str]) -> list[int]:
    """Those whose name the whole line may be. A `#` begins a comment only if it is no part of a name."""
    line = line.strip()[:LONGEST_ANSWER]
    for end in (len(line), *(place for place in reversed(range(len(line))) if line[place] == "#")):
        for key in (str.strip, _folded, _letters):
            if (typed := key(line[:end])) and (
                seats := [seat for seat, name in enumerate(names) if key(name) == typed]
            ):
                return seats
    return []


def who_was_first(line: str, names: Sequence[str]) -> int | None:
    """The seat in the line that follows a race's flip. None is both."""
    answers: dict[str, int | None] = {"both": None, **{str(seat + 1): seat for seat in range(len(names))}}
    seats, word = seats_named(line, names), cleaned(line).casefold()
    if len(seats) == 1:
        return seats[0]
    if word in answers:
        return answers[word]
    raise UnreadableLine("error-who-was-first", names=", ".join(names), typed=repr(_visible(line)[:30]))
