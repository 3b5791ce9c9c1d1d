"""What the referee says. Whatever is spoken is also shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion.rules import events
from companion.rules.cards import RANK_NAMES, RANKS, Card, Counts, Play, Plays
from companion.rules.position import Position
from companion.rules.settings import Rules
from companion.rules.variants import VARIANTS

COUNTS_EVERY_BATTLES = 10
RUNNING_OUT = {
    "last-card": "Short of cards in a war? Flip your last one.",
    "lose": "Short of cards in a war? You lose it.",
    "reshuffle": "Keep won cards apart. Shuffle them in when you run short.",
}
AT_LIMIT = {"count": "the biggest pile wins", "draw": "it's a draw", "reshuffle": "everyone shuffles"}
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
    "missed flip": "I may have missed a flip. Enter it, or set the counts.",
}


class Urgency(Enum):
    SHOUT = auto()  # cuts off whatever is playing
    CALL = auto()  # overtakes all but reminders
    FOLLOWING = auto()  # waits its turn, until a call overtakes it
    REMINDER = auto()  # still true after the next battle, so never dropped


@dataclass(frozen=True)
class Line:
    text: str
    urgency: Urgency = Urgency.FOLLOWING


WAR = Line("WAR!", Urgency.SHOUT)


def _counted(number: float, unit: str) -> str:
    return f"{number:g} {unit}" + ("" if number == 1 else "s")


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def duration(seconds: float) -> str:
    parts = ((seconds // 3600, "hour"), (seconds % 3600 // 60, "minute"), (round(seconds % 60, 1), "second"))
    return _listed([_counted(number, unit) for number, unit in parts if number])


class Narrator:
    def __init__(self, rules: Rules, names: Sequence[str]) -> None:
        self._rules, self._names = rules, names

    def opening(self, position: Position, resumed: bool, timed: bool) -> list[str]:
        rules, variant = self._rules, VARIANTS[self._rules.variant]
        if resumed:
            sentences = [f"On with the game. {self._standing(position.counts)}"]
        elif rules.piles:
            sentences = [f"Let's play War. {self._standing(rules.piles)}"]
        else:
            aside = f"Set aside {_counted(rules.set_aside, 'two')}. " if rules.set_aside else ""
            half_deck = "The red cards make a good half deck. " if rules.cards == 26 else ""
            sentences = [f"Let's play War. {half_deck}{aside}Deal {_counted(rules.deal[0], 'card')} each."]
        fighters = ", and everyone joins in" if rules.war_between == "everyone" and rules.players > 2 else ""
        sentences += [f"{variant.aim} A tie is war{fighters}: {rules.face_down or 'no'} face down."]
        sentences += [RUNNING_OUT[rules.running_out]]
        if rules.single_pass:
            sentences.append("One pass: keep won cards apart. Most cards wins.")
        if rules.time_limit and timed:
            sentences.append(f"After {duration(rules.time_limit)}, {AT_LIMIT[rules.at_limit]}.")
        return sentences + self._war_orders(position)

    def seating(self, sides: Sequence[str], first_flip: Plays) -> list[str]:
        """Players can't tell the picture's left from their own, so each is also named by the card."""
        return [
            f"{name} is at the {side.replace('-', ' ')}, with the {RANK_NAMES[play[0].rank]}."
            for name, side, play in zip(self._names, sides, first_flip, strict=True)
            if play
        ]

    def likely_lines(self) -> list[Line]:
        """Worth rendering before they are needed."""
        plays = [(Card(rank),) for rank in RANKS] if self._rules.cards_per_play == 1 else []
        return [WAR, *(self._win(play, seat) for play in plays for seat in range(self._rules.players))]

    def lines(self, happened: Sequence[events.Event], position: Position) -> list[Line]:
        """`position` is the one that the events led to."""
        lines = [line for event in happened for line in self._lines(event, position)]
        if any(isinstance(event, events.War | events.Correction | events.Reflip) for event in happened):
            lines += map(Line, self._war_orders(position))
        return lines

    def _lines(self, event: events.Event, position: Position) -> list[Line]:
        match event:
            case events.Battle():
                return self._battle(event, position)
            case events.War():
                return [WAR]
            case events.DropOut(player, 0):
                return [Line(f"{self._names[player]} has no cards left to fight with.")]
            case events.DropOut(player, count):
                return [Line(f"{self._names[player]} has only {_counted(count, 'card')}: too few. Into the pot!")]
            case events.Reshuffle(player, count):
                cards = (
                    "your pile" if count == position.draw[player] else f"{_counted(count, 'won card')} under your pile"
                )
                return [Line(f"{self._names[player]}, shuffle {cards}.")]
            case events.TimeWarning(seconds):
                return [Line(f"{duration(seconds)} left.", Urgency.REMINDER)]
            case events.GameOver():
                return [Line(self._ending(event))]
            case events.Correction():
                return [Line(f"Corrected. {self._standing(event.counts)}", Urgency.CALL)]
            case events.Reflip():
                return [Line("That flip doesn't count. Put it under your pile and flip again.", Urgency.CALL)]
            case events.Unsure(player, cause):
                return [Line(QUESTIONS[cause].format(name="one player" if player is None else self._names[player]))]
            case events.Notice(text):
                return [Line(text, Urgency.REMINDER if isinstance(event, events.LastingNotice) else Urgency.FOLLOWING)]
        raise ValueError(f"no line for {event}")

    def _win(self, play: Play, seat: int) -> Line:
        single = self._rules.cards_per_play == 1
        what = RANK_NAMES[play[0].rank].capitalize() if single else VARIANTS[self._rules.variant].strength(play)
        return Line(f"{what}, {self._names[seat]}.", Urgency.CALL)

    def _battle(self, battle: events.Battle, position: Position) -> list[Line]:
        play, flipped = battle.cards[battle.winner], sum(map(len, battle.cards))
        lines = [self._win(play, battle.winner)] if play else []
        if battle.won > flipped:
            lines.append(Line(f"{self._names[battle.winner]} takes all {battle.won} cards!"))
        if not position.outcome:
            out = [
                seat for seat, cards in enumerate(battle.cards) if cards and not position.playable(self._rules)[seat]
            ]
            lines += [Line(f"{self._names[seat]} has no more cards to flip.") for seat in out]
            if battle.won > flipped or position.battles % COUNTS_EVERY_BATTLES == 0:
                lines.append(Line(self._standing(battle.counts)))
        return lines

    def _standing(self, counts: Counts) -> str:
        return ", ".join(f"{name} has {count}" for name, count in zip(self._names, counts, strict=True)) + "."

    def _war_orders(self, position: Position) -> list[str]:
        rules, face_down = self._rules, position.cards_face_down(self._rules)
        short = [seat for seat in position.at_war if position.draw[seat] < rules.face_down + rules.cards_per_play]
        full = [self._names[seat] for seat in position.at_war if seat not in short]
        flip = "flip one" if rules.cards_per_play == 1 else "flip two"
        order = f"{rules.face_down} down, then {flip}." if rules.face_down else f"Just {flip}."
        orders = [order if len(full) == rules.players else f"{_listed(full)}: {order}"] if full else []
        for seat in short:
            last = "flip the last" + (" two" if position.cards_to_flip(rules)[seat] == 2 else "")
            what = f"{face_down[seat]} down, and {last}" if face_down[seat] else last
            # First, because this is the player who needs telling.
            orders.insert(0, f"{self._names[seat]} has {_counted(position.draw[seat], 'card')}: {what}.")
        return orders

    def _ending(self, end: events.GameOver) -> str:
        why = {"time": "Time is up! ", "single-pass": "That was the last card. "}.get(end.reason, "")
        if end.winner is None:
            return f"{why}The game is a draw. {self._standing(end.counts)}"
        return f"{why}{self._names[end.winner]} wins the game, with {_counted(end.counts[end.winner], 'card')}!"
