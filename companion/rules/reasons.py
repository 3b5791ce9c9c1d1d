"""Why things happen in a game. The values are those of the public JSON and of the journal."""

from enum import Enum, StrEnum, auto


class Ending(StrEnum):
    ALL_CARDS = "all-cards"
    RAN_OUT = "ran-out"
    SINGLE_PASS = "single-pass"
    TIME = "time"
    LOOP = "loop"
    STOPPED = "stopped"
    ABANDONED = "abandoned"  # it counts for no one: no card was played, or its match was ended


LACK_OF_CARDS = (Ending.ALL_CARDS, Ending.RAN_OUT, Ending.SINGLE_PASS)


class Awaited(Enum):
    """What a recount must settle before the game can go on."""

    WAR = auto()  # whether those called can lay their cards
    TIME = auto()  # who leads at the limit
    ALL_CARDS = auto()  # whether a battle left anybody out of cards
    RAN_OUT = auto()  # whether a war that had no flip did


class By(StrEnum):
    PLAYER = "player"
    REFEREE = "referee"


class Cause(StrEnum):
    """Why the referee is unsure."""

    GLARE = "glare"
    TOO_SMALL = "too small"
    TOO_DARK = "too dark"
    COVERED = "covered"
    UNCLEAR = "unclear"
    JOKER = "joker"
    WHOSE_CARD = "whose card"
    POT_NOT_TAKEN = "pot not taken"
    NO_CARD = "no card"
    MISSED_FLIP = "missed flip"
    UNREAD_FLIP = "unread flip"
    GUESSED_FLIP = "guessed flip"  # the cards left before it was plain which were whose
    MISSED_BATTLE = "missed battle"
    WRONG_PILE = "wrong pile"  # cards came round in a pile that did not win them
    WRONG_TAKER = "wrong taker"  # a pot was seen to go to the loser, and was not handed over
    MISCOUNT = "miscount"
    NOT_OUT = "not out"
    RECOUNT = "recount"
    PICTURE_GAP = "picture gap"  # play may have gone on unseen


UNREADABLE = (Cause.GLARE, Cause.TOO_SMALL, Cause.TOO_DARK, Cause.UNCLEAR)


class Mishap(StrEnum):
    """What a mend puts right."""

    BATTLE = "battle"  # it went to the wrong player
    WAR = "war"
    HIDDEN_BATTLE = "hidden battle"
    HIDDEN_WAR = "hidden war"
    NO_FLIP = "no flip"
    FACE_DOWN = "face down"
    DEAL = "deal"
    LOST_CARD = "lost card"
    MISCOUNT = "miscount"  # nothing shows how
    GUESS = "guess"  # the game had to go on before the cards could tell
    NO_FOUL = "no foul"  # a player waved it off


class FoulKind(StrEnum):
    WRONG_TAKER = "wrong-taker"
    FACE_DOWN = "face-down"
    REPLAYED = "replayed"


class Topic(StrEnum):
    """What a Note is about."""

    ALREADY_OVER = auto()
    FLIP_AFTER_THE_END = auto()
    PAUSED = auto()
    CLOCK_STOPPED = auto()
    PLAY_ON = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_TO_DISPUTE = auto()
    FLIPS_NO_LONGER_FIT = auto()  # with a count
    FINISH_THE_WAR = auto()
    SUDDEN_DEATH = auto()
    CLOCK_RESTARTS = auto()
    POT_STAYS = auto()
    NO_RECOUNT = auto()
    COUNTS_PROVED_RIGHT = auto()
    NOTHING_WAS_PLAYED = auto()
    CAMERA_GONE = auto()
    PICTURE_BLACK = auto()
    PICTURE_FROZEN = auto()
    PICTURE_BACK = auto()
    MATCH_ABANDONED = auto()


class Deed(StrEnum):
    """Something done that a player can take back."""

    FLIP = auto()
    UNREAD_FLIP = auto()
    CLAIM = auto()
    FIX = auto()
    MEND = auto()
    ANSWER = auto()
    RECOUNT = auto()
    DISPUTE = auto()
    TIME = auto()
    END = auto()
