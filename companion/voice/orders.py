"""What the referee tells the players to do: the rules before play, a war's cards, and its questions."""

from companion.rules.cards import Plays
from companion.rules.events import Foul, Note, Unsure
from companion.rules.position import Position
from companion.rules.reasons import Cause, Deed, FoulKind, Topic
from companion.voice.lines import counted, duration
from companion.voice.script import Script

RUNNING_OUT = {
    "last-card": "Short of cards in a war? Flip your last one.",
    "lose": "Short of cards in a war? You lose it.",
    "reshuffle": "Keep won cards apart. Shuffle them in when you run short.",
}
AT_LIMIT = {"count": "the biggest pile wins", "draw": "it's a draw", "reshuffle": "everyone shuffles"}
PLEASE_COUNT = " When you can, count your piles and tell me."
QUESTIONS = {
    Cause.GLARE: "There is glare on {name}'s card. Move it a little.",
    Cause.TOO_SMALL: "{name}'s card is too small to read. Bring the camera closer.",
    Cause.TOO_DARK: "It's too dark to read {name}'s card. Turn on a light.",
    Cause.COVERED: "{name}'s card is covered. Let me see all of it.",
    Cause.UNCLEAR: "I can't read {name}'s card. Move it a little, or show it to the camera.",
    Cause.JOKER: "{name} has a joker. Take it out and flip another card.",
    Cause.WHOSE_CARD: "Whose card is whose? Move yours towards you.",
    Cause.POT_NOT_TAKEN: "Take the cards that were won, then flip.",
    Cause.NO_CARD: "I can't see a card from {name}. Flip one, or set the counts if the pile is empty.",
    Cause.MISSED_FLIP: "I may have missed a flip. Enter it, or play on and I'll work it out.",
    Cause.UNREAD_FLIP: "I couldn't read that flip, but I saw {name} take it.",
    Cause.MISSED_BATTLE: "I think I missed a battle." + PLEASE_COUNT,
    Cause.WRONG_PILE: "I think {name} took cards that someone else won." + PLEASE_COUNT,
    Cause.MISCOUNT: "{name}'s pile is not the size I thought. Was a war or the deal miscounted?" + PLEASE_COUNT,
    Cause.NOT_OUT: "I thought {name} had no cards left." + PLEASE_COUNT,
    Cause.RECOUNT: "It's too close for my count. Count your piles and tell me.",
    Cause.WRONG_TAKER: "{name} kept cards that someone else won." + PLEASE_COUNT,
    Cause.PICTURE_GAP: "I couldn't see for a moment. Did anybody take a battle? Tell me on the screen.",
}
AIMS = {
    "classic": "High card wins.",
    "peace": "Low card wins.",
    "two-beats-ace": "High card wins, but a two beats an ace.",
    "double": "Flip two cards each. The higher total wins.",
    "add": "Flip two cards each and add them. Aces are one.",
    "multiply": "Flip two cards each and multiply them. Aces are one.",
    "fraction": "Flip two cards each: the first over the second. The bigger fraction wins. Aces are one.",
    "decimal": "Divide your card by thirteen. The bigger decimal wins. Aces are one.",
    "algebra": "Jack is x, queen is y, and king is x plus y. Aces are one.",
}
NOTES = {
    Topic.ALREADY_OVER: "The game is over, so that changes nothing.",
    Topic.FLIP_AFTER_THE_END: "The game is over, so that flip changes nothing.",
    Topic.PAUSED: "Paused.",
    Topic.CLOCK_STOPPED: "The clock is stopped until the next flip.",
    Topic.PLAY_ON: "Play on.",
    Topic.NOTHING_TO_UNDO: "There is nothing to undo.",
    Topic.NOTHING_TO_REDO: "There is no undo to take back.",
    Topic.NOTHING_TO_DISPUTE: "There is no flip to dispute.",
    Topic.FINISH_THE_WAR: "Time is up. Finish this war.",
    Topic.SUDDEN_DEATH: "Time is up, and it's level. Sudden death: play on until someone leads.",
    Topic.CLOCK_RESTARTS: "Time is up. The clock starts again.",
    Topic.POT_STAYS: "Nobody can fight this war. Leave the cards for the next battle.",
    Topic.NO_RECOUNT: "No recount, so I'll go by my own count.",
    Topic.COUNTS_PROVED_RIGHT: "The counts have proved right.",
    Topic.NOTHING_WAS_PLAYED: "Nothing was missed. Play on.",
    Topic.CAMERA_GONE: "The camera has gone. The clock is stopped until it is back.",
    Topic.PICTURE_BLACK: "The picture is black, so the clock is stopped. Uncover the camera, or turn on a light.",
    Topic.PICTURE_FROZEN: "The picture has frozen, so the clock is stopped. Check the camera.",
    Topic.PICTURE_BACK: "I can see the table again. Play on.",
    Topic.MATCH_ABANDONED: "The match ends here, level.",
}
LASTING_NOTES = (Topic.CAMERA_GONE, Topic.PICTURE_BLACK, Topic.PICTURE_FROZEN, Topic.PICTURE_BACK)
# What is said when it is undone, and when it is put back.
DEEDS = {
    Deed.FLIP: ("I took back the last flip.", "That flip counts again."),
    Deed.UNREAD_FLIP: ("I took back the battle that I didn't read.", "The battle that I didn't read counts again."),
    Deed.FIX: ("I took back the fixed card.", "The card is fixed again."),
    Deed.RECOUNT: ("I took back the new counts.", "The new counts stand again."),
    Deed.DISPUTE: ("I took back the re-flip.", "The re-flip stands again."),
    Deed.TIME: ("I took back the end of time.", "Time is up again."),
    Deed.END: ("I took back the ending.", "The ending stands again."),
}


def note_text(script: Script, note: Note) -> str:
    if note.topic is Topic.FLIPS_NO_LONGER_FIT:
        what = "1 later flip no longer fits" if note.count == 1 else f"{note.count} later flips no longer fit"
        return f"{what}. Nothing is lost: check the flips, or set the counts."
    return NOTES[note.topic]


def foul_text(script: Script, foul: Foul) -> str:
    if foul.offence is FoulKind.WRONG_TAKER:
        return f"Those are {script.names([foul.owner or 0])}'s."
    if foul.offence is FoulKind.FACE_DOWN:
        return f"{script.names([foul.player])}, that's {foul.laid} face down. It should be {foul.due}."
    return f"{script.names([foul.player])}, won cards go underneath."


def question(script: Script, unsure: Unsure) -> str:
    return QUESTIONS[unsure.cause].format(name="one player" if unsure.player is None else script.names([unsure.player]))


def mend_explained(script: Script, why: str, player: int | None) -> str:
    name = script.names([player or 0])
    if why == Cause.WRONG_PILE:
        return f"{name} has cards that someone else won."
    return "The cards coming round show that a battle was missed, or a war or the deal miscounted."


def _deal(script: Script) -> str:
    rules = script.rules
    if rules.piles:
        return script.standing(rules.piles)
    half_deck = "The red cards make a good half deck. " if rules.cards == 26 else ""
    jokers = f"Put two jokers in: they are {rules.jokers}. " if rules.jokers != "off" else ""
    aside = f"Set aside {counted(rules.set_aside, 'two')}. " if rules.set_aside else ""
    return f"{half_deck}{jokers}{aside}Deal {counted(rules.deal[0], 'card')} each."


def rules_in_force(script: Script, position: Position, resumed: bool, timed: bool) -> list[str]:
    rules, style, variant = script.rules, script.plan.style, script.rules.scoring.variant
    counts = "" if script.mood.hides_score else script.standing(position.counts, position.doubt)
    fighters = ", and everyone joins in" if rules.war_between == "everyone" and rules.players > 2 else ""
    sentences = {
        f"{script.text('resumed')} {counts}".strip() if resumed else f"{script.text('welcome')} {_deal(script)}": True,
        f"{script.side(0)} against {script.side(1)}. Partners add their cards.": rules.teams,
        f"{AIMS[rules.variant]} A tie is war{fighters}: {rules.face_down or 'no'} face down.": True,
        f"Today x is {rules.x} and y is {rules.y}.": variant.unknowns,
        "Jacks, queens and kings are ten.": rules.faces_ten,
        RUNNING_OUT[rules.running_out]: True,
        "One pass: keep won cards apart. Most cards wins.": rules.single_pass,
        f"After {duration(rules.time_limit or 0)}, {AT_LIMIT[rules.at_limit]}.": rules.time_limit and timed,
        f"Flip within {duration(rules.late or 0)} of each other, or it doesn't count.": rules.late and timed,
        f"It's the best of {rules.best_of} games.": rules.best_of > 1,
        f"Everyone stakes {counted(rules.ante, 'token')} a game.": rules.ante,
        script.text("stakes", stakes=style.stakes): style.stakes,
        f"Whoever loses a battle {style.forfeit}.": style.forfeit,
    }
    return [sentence for sentence, applies in sentences.items() if applies] + war_orders(script, position)


def seating(script: Script, first_flip: Plays, sides: tuple[str, ...]) -> list[str]:
    """Players can't tell the picture's left from their own, so each is also named by the card."""
    return [
        f"{name} is at the {side.replace('-', ' ')}, with the {script.rank(play[0])}."
        for name, side, play in zip(script.plan.names, sides, first_flip, strict=True)
        if play
    ]


def war_orders(script: Script, position: Position) -> list[str]:
    if position.awaiting or position.outcome:
        return []
    rules, face_down = script.rules, position.cards_face_down(script.rules)
    short = [seat for seat in position.at_war if position.draw[seat] < rules.face_down + rules.cards_per_play]
    full = [seat for seat in position.at_war if seat not in short]
    flip = "flip one" if rules.cards_per_play == 1 else "flip two"
    order = f"{rules.face_down} down, then {flip}." if rules.face_down else f"Just {flip}."
    orders = [order if len(full) == rules.players else f"{script.names(full)}: {order}"] if full else []
    for seat in short:
        last = "flip the last" + (" two" if position.cards_to_flip(rules)[seat] == 2 else "")
        what = f"{face_down[seat]} down, and {last}" if face_down[seat] else last
        # First, because this is the player who needs telling.
        orders.insert(0, f"{script.names([seat])} has {counted(position.draw[seat], 'card')}: {what}.")
    return orders
