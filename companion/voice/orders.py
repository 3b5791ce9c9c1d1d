"""What the referee tells the players to do: the rules before play, a war's cards, and its questions."""

from enum import StrEnum

from companion.rules.cards import RANKS, Card, Counts, Plays
from companion.rules.events import Foul, Note, Unsure
from companion.rules.position import Position
from companion.rules.reasons import Cause, Mishap
from companion.setup.plan import Plan
from companion.voice.script import Script

HALF_DECK_CARDS = 26
MOST_RANKS_NAMED = 5  # which leaves 32 cards. For a smaller game any cards will do


def key_for(kind: str, value: StrEnum | str) -> str:
    return f"{kind}-{value.replace('_', '-').replace(' ', '-')}"


def _named(script: Script, seat: int | None) -> str:
    return script.words.text("someone") if seat is None else script.names([seat])


def note_text(script: Script, note: Note) -> str:
    return script.words.text(key_for("note", note.topic), count=note.count)


def foul_text(script: Script, foul: Foul) -> str:
    names = {"name": _named(script, foul.player), "owner": _named(script, foul.owner)}
    return script.text(key_for("foul", foul.offence), laid=foul.laid or 0, due=foul.due or 0, **names)


def question(script: Script, unsure: Unsure) -> str:
    is_left_out = unsure.cause is Cause.JOKER and script.rules.chosen_ranks
    key = key_for("unsure", "not-in-play" if is_left_out else unsure.cause)
    return script.capitalised(script.words.text(key, name=_named(script, unsure.player)))


def mend_explained(script: Script, mishap: Mishap, player: int | None) -> str:
    return script.capitalised(script.words.text(key_for("mended", mishap), name=_named(script, player)))


def stray(script: Script, card: Card, seat: int) -> str:
    place = script.words.text("stray-place", name=script.names([seat]))
    return script.text("stray", card=script.in_full(card), place=place)


def _head_start(script: Script) -> str:
    rules, seat = script.rules, script.rules.head_start - 1
    givers = [other for other in range(rules.players) if other != seat]
    blanks = {"name": script.names([seat]), "givers": script.names(givers), "people": len(givers)}
    return script.words.text("deal-head-start", **blanks, **script.cards(rules.head_start_gift))


def _deal(script: Script) -> str:
    rules, words = script.rules, script.words
    left_out, odd_cards = rules.ranks_left_out, rules.odd_cards_left_out
    ranks = words.listed([words.text(f"card-{rank}") for rank in left_out])
    kept = words.listed([words.text(f"card-{rank}") for rank in rules.held_ranks])
    next_rank = words.text(f"card-{RANKS[len(left_out)]}")
    is_explained, is_half = len(left_out) <= MOST_RANKS_NAMED, rules.cards == HALF_DECK_CARDS and not rules.piles
    has_twos = is_half or not ("2" in left_out or odd_cards)
    aside = "deal-set-aside" if has_twos else "deal-set-aside-any"
    sentences = {
        words.text("deal-half-deck"): is_half,
        words.text("deal-keep-only", ranks=kept): rules.chosen_ranks and not is_explained,
        words.text("deal-take-out", ranks=ranks): is_explained and left_out,
        words.text("deal-take-out-some", count=odd_cards, card=next_rank): is_explained and odd_cards,
        words.text("deal-jokers", jokers=rules.jokers): rules.jokers != "off" and not rules.piles,
        words.text(aside, **script.cards(rules.set_aside)): rules.set_aside,
        script.standing(rules.piles) if rules.piles else words.text("deal", **script.cards(rules.share)): True,
        _head_start(script): rules.head_start_gift,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def rules_in_force(script: Script, position: Position, resumed: bool, timed: bool) -> list[str]:
    """With no clock, nobody is watching the cards either."""
    rules, style, words, text = script.rules, script.plan.style, script.words, script.text
    counts = "" if script.mood.hides_score else script.standing(position.counts, position.doubt)
    war = text("rule-war", count=rules.face_down)
    usual_deck = words.text("language-deck")
    sentences = {
        f"{text('resumed')} {counts}".strip() if resumed else f"{text('welcome')} {_deal(script)}": True,
        text("rule-teams", first=script.side(0), second=script.side(1)): rules.teams,
        f"{text(f'aim-{rules.variant}')} {war}": True,
        text("rule-everyone-fights"): rules.war_between == "everyone" and rules.players > 2,
        text("rule-unknowns", x=rules.x, y=rules.y): rules.scoring.variant.unknowns,
        text("rule-ace-low"): rules.ace_is_low and "A" in rules.held_ranks,
        text("rule-faces-ten"): rules.faces_ten,
        text(f"rule-short-{rules.running_out}"): True,
        text("rule-single-pass"): rules.single_pass,
        text("rule-limit", time=words.duration(rules.time_limit or 0), then=rules.at_limit): rules.time_limit and timed,
        text("rule-play-for", time=words.duration(style.play_for or 0)): style.play_for and timed,
        text("rule-late", time=words.duration(rules.late or 0)): rules.late and timed,
        text("rule-best-of", count=rules.best_of): rules.best_of > 1,
        text("rule-ante", tokens=words.counted(rules.ante, "tokens")): rules.ante,
        text("stakes", stakes=style.stakes): style.stakes,
        text("rule-forfeit", forfeit=style.forfeit): style.forfeit,
        text("deck-suggested", deck=usual_deck): timed and not resumed and script.plan.deck == Plan.deck != usual_deck,
    }
    return [sentence for sentence, applies in sentences.items() if applies] + war_orders(script, position)


def seating(script: Script, first_flip: Plays, sides: tuple[str, ...]) -> list[str]:
    """Players can't tell the picture's left from their own, so each is also named by the card."""
    return [
        script.text("seated", name=script.names([seat]), place=side, **script.card(play[0]))
        for seat, (side, play) in enumerate(zip(sides, first_flip, strict=True))
        if play
    ]


def factors(script: Script, each: Counts, due: Counts) -> str:
    seats = [seat for seat, cards in enumerate(due) if cards]
    if len({each[seat] for seat in seats}) == 1:
        return script.words.text("factor-for-all", factor=each[seats[0]])
    return " ".join(script.words.text("factor", name=script.names([seat]), factor=each[seat]) for seat in seats)


def war_orders(script: Script, position: Position) -> list[str]:
    if position.awaiting or position.outcome:
        return []
    rules, words = script.rules, script.words
    down, up = position.cards_face_down(rules), position.cards_to_flip(rules)
    short = [seat for seat in position.at_war if position.draw[seat] < rules.face_down + rules.cards_per_play]
    full = [seat for seat in position.at_war if seat not in short]
    order = words.text("war-order", down=rules.face_down, up=rules.cards_per_play)
    if len(full) < rules.players:
        order = words.text("war-order-for", name=script.names(full), order=order)
    # Those who are short come first, because they are the ones who need telling.
    return [
        words.text(
            "war-order-short",
            name=script.names([seat]),
            down=down[seat],
            up=up[seat],
            **script.cards(position.draw[seat]),
        )
        for seat in short
    ] + [order] * bool(full)
