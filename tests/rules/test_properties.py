"""What must hold for any rules and any play."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.announcer import Announcer
from companion.core.session import Session
from companion.rules import inputs
from companion.rules.cards import Card
from companion.rules.events import Battle
from companion.rules.game import UNSEEN, Game
from companion.rules.inputs import Amend, Dispute, Flip, Recount, TimeUp, Undo
from companion.rules.match import Match
from companion.rules.piles import Piles
from companion.rules.settings import CHOICES, Rules
from companion.rules.variants import VARIANTS
from companion.setup.options import OPTIONS, parsed_all
from companion.setup.plan import Plan, new_plan
from companion.setup.style import MOODS, Style
from companion.store import codec
from companion.store.journal import Log
from companion.voice.theme import THEMES

RANDOM = st.integers(0, 2**32).map(Random)


@st.composite
def any_rules(draw):
    chosen = {name: draw(st.sampled_from(choices)) for name, choices in CHOICES.items()}
    chosen["variant"] = chosen["variant"].removeprefix("race-")  # test_race.py has those
    teams = draw(st.integers(0, 4)) == 0
    chosen |= {"variant": "classic", "teams": True} if teams else {}
    suited, players = VARIANTS[chosen["variant"]].goes_with, 4 if teams else draw(st.integers(2, 4))
    chosen["jokers"] = chosen["jokers"] if "jokers" in suited else "off"
    chosen["ace"] = chosen["ace"] if "ace" in suited else ""
    chosen |= {} if VARIANTS[chosen["variant"]].ranks else {"cards": draw(st.integers(players, 30))}
    chosen |= {name: draw(st.integers(-3, 15)) for name in "xy" if name in suited}
    piles = st.tuples(*[st.integers(1, 12)] * 2, *[st.integers(0, 12)] * (players - 2))
    return Rules(
        players=players,
        piles=draw(st.none() | piles) if "cards" in chosen else None,
        faces_ten="faces_ten" in suited and draw(st.booleans()),
        face_down=draw(st.integers(0, 4)),
        single_pass=chosen["running_out"] != "reshuffle" and draw(st.booleans()),
        best_of=draw(st.sampled_from([1, 3])),
        ante=draw(st.integers(0, 2)),
        **chosen,
    )


@st.composite
def any_plan(draw):
    rules, mood = draw(any_rules()), draw(st.sampled_from(list(MOODS)))
    think = None if mood == "speed" else draw(st.sampled_from([None, 5.0, float("inf")]))
    style = Style(mood, draw(st.sampled_from(THEMES)), think, draw(st.booleans()), "sings", "hops")
    return Plan(rules, ("Ana", "{name}", "Zoë", "<b>")[: rules.players], style=style)


def some_plays(rules, due, random):
    """Few ranks, so that wars are common."""
    ranks = [rank for rank in ("2", "3", "K", "A", "JOKER") if rank in rules.scoring.values]
    return tuple(tuple(Card(random.choice(ranks)) for _ in range(count)) for count in due)


def next_move(game, random):
    if random.random() < 0.04:
        return TimeUp(0)
    return Flip(0, some_plays(game.rules, game.ahead.cards_to_flip(game.rules), random))


def any_input(match, random):
    game, rules = match.game, match.rules
    flips = [step for step in game.steps if isinstance(step.entry, Flip)]
    odd = [
        Undo(0, final=True),
        Dispute(0),
        TimeUp(0),
        inputs.Doubt(0, 2, "missed flip"),
        inputs.Doubt(0, 0),
        inputs.NoAnswer(0),
    ]
    odd += [Undo(0), inputs.Redo(0), inputs.Stop(0), inputs.EndMatch(0)]
    odd += [inputs.Emptied(0, (0,))] * (len(game.position.seats_with_cards(rules)) > 1 and not game.position.awaiting)
    odd += [inputs.LateFlip(0), inputs.UnreadFlip(0, 0), Recount(0, game.position.counts[::-1])] * any(
        game.position.counts
    )
    for step in random.sample(flips, min(len(flips), 2)):
        odd.append(Amend(0, step.number, some_plays(rules, map(len, step.entry.plays), random)))
    if match.ahead.outcome or random.random() < 0.25:
        return random.choice(odd)
    return Flip(0, some_plays(rules, match.ahead.cards_to_flip(rules), random))


@given(any_rules(), RANDOM)
def test_no_card_is_made_or_lost_and_play_never_sticks(rules, random):
    match = Match(rules)
    for _ in range(60):
        entry = any_input(match, random)
        events = match.apply(Undo(0, final=True) if isinstance(entry, Recount) else entry)
        position = match.game.position
        assert sum(position.counts) + position.pot == sum(rules.deal)
        assert min(*position.draw, *position.won, position.pot) >= 0
        assert all(sum(event.counts) == sum(rules.deal) for event in events if isinstance(event, Battle))
        assert match.ahead.outcome or sum(map(bool, rules.totals(match.ahead.cards_to_flip(rules)))) >= 2
        assert sum(match.tokens) == 0


@given(any_rules(), RANDOM)
def test_real_piles_always_match_the_counts(rules, random):
    game, piles = Game(rules), Piles(rules, random)
    while not game.position.outcome and len(game.steps) < 60:
        piles.follow(game.apply(Flip(0, piles.lay(game.position))))
        assert (tuple(map(len, piles.draw)), tuple(map(len, piles.won))) == (game.position.draw, game.position.won)


@given(any_rules(), RANDOM)
def test_undo_restores_every_earlier_position(rules, random):
    game, before = Game(rules), []
    while len(before) < 40 and not game.position.outcome:
        before.append((game.position, game.highlights))
        recount = Recount(0, tuple(random.randint(1, 9) for _ in range(rules.players)))
        game.apply(recount if random.random() < 0.05 else next_move(game, random))
    while before:
        game.apply(Undo(0, final=True))
        assert (game.position, game.highlights) == before.pop()


@given(any_rules(), RANDOM)
def test_a_correction_that_is_taken_back_loses_nothing(rules, random):
    game = Game(rules)
    game.apply(Flip(0, some_plays(rules, game.position.cards_to_flip(rules), random)))
    while len(game.steps) < 25 and not game.position.outcome:
        game.apply(next_move(game, random))
    before, step = game.position, random.choice([step for step in game.steps if isinstance(step.entry, Flip)])
    game.apply(Amend(0, step.number, some_plays(rules, map(len, step.entry.plays), random)))
    game.apply(Amend(0, step.number, step.entry.plays))
    assert game.position == before


def standing(match):
    return [(game.position, game.highlights, [step.entry for step in game.steps]) for game in match.games]


@given(any_rules(), RANDOM)
def test_whatever_was_done_can_be_taken_back_and_so_can_that(rules, random):
    match, before = Match(rules), []
    for _ in range(30):
        entry, was = any_input(match, random), standing(match)
        if not isinstance(entry, (*UNSEEN, Undo, inputs.Redo)):
            match.apply(entry)
            before += [was] * (standing(match) != was or isinstance(entry, Amend))
    after = []
    while before:
        after.append(standing(match))
        assert not match.apply(Undo(0))[0].restored
        assert standing(match) == before.pop()
    while after:
        assert match.apply(inputs.Redo(0))[0].restored
        assert standing(match) == after.pop()


@given(any_plan(), RANDOM)
def test_any_game_can_be_told_and_replays_from_its_stored_form(plan, random):
    session, replay, lines = Session(Log("score", plan), None, pytest.fail), Match(plan.rules), []
    announcer = Announcer(session)
    announcer.listeners.append(lambda said: lines.extend(said.lines))
    announcer.begin(0.0, resumed=False)
    for _ in range(30):
        session.submit(entry := any_input(session.match, random), 0.0)
        announcer.tick(0.0)
        assert replay.apply(codec.decode_input(*codec.encode_input(entry))) == session.log.entries[-1][1]
    assert all(line.text and "None" not in line.text for line in lines)


@given(any_plan())
def test_a_plan_survives_being_stored_and_being_written_as_options(plan):
    assert codec.decode_plan(codec.encode_plan(plan)) == plan == new_plan(parsed_all(plan.options, OPTIONS))
