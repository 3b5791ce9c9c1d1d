"""What the referee tells the players to do: the rules before play, a war's cards, and its questions."""

from companion.rules.cards import Plays
from companion.rules.events import Unsure
from companion.rules.position import Position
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
    "glare": "There is glare on {name}'s card. Move it a little.",
    "too small": "{name}'s card is too small to read. Bring the camera closer.",
    "too dark": "It's too dark to read {name}'s card. Turn on a light.",
    "covered": "{name}'s card is covered. Let me see all of it.",
    "unclear": "I can't read {name}'s card. Move it a little, or show it to the camera.",
    "joker": "{name} has a joker. Take it out and flip another card.",
    "whose card": "Whose card is whose? Move yours towards you.",
    "pot not taken": "Take the cards that were won, then flip.",
    "no card": "I can't see a card from {name}. Flip one, or set the counts if the pile is empty.",
    "missed flip": "I may have missed a flip. Enter it, or play on and I'll work it out.",
    "unread flip": "I couldn't read that flip, but I saw {name} take it.",
    "missed battle": "I think I missed a battle." + PLEASE_COUNT,
    "wrong pile": "I think {name} took cards that someone else won." + PLEASE_COUNT,
    "miscount": "{name}'s pile is not the size I thought. Was a war or the deal miscounted?" + PLEASE_COUNT,
    "not out": "I thought {name} had no cards left." + PLEASE_COUNT,
    "recount": "It's too close for my count. Count your piles and tell me.",
}


def question(script: Script, unsure: Unsure) -> str:
    return QUESTIONS[unsure.cause].format(name="one player" if unsure.player is None else script.names([unsure.player]))


def mend_explained(script: Script, why: str, player: int | None) -> str:
    name = script.names([player or 0])
    if why == "wrong pile":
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
        f"{variant.aim} A tie is war{fighters}: {rules.face_down or 'no'} face down.": True,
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
