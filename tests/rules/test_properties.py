"""What must hold for any rules and any play."""

from hypothesis import given
from hypothesis import strategies as st

from companion.rules.cards import Card
from companion.rules.events import Battle
from companion.rules.game import Game
from companion.rules.inputs import Dispute, Flip, Recount, TimeUp, Undo
from companion.rules.settings import CHOICES, Rules
from companion.store import codec


@st.composite
def any_rules(draw):
    players = draw(st.integers(2, 4))
    chosen = {name: draw(st.sampled_from(choices)) for name, choices in CHOICES.items()}
    piles = st.tuples(*[st.integers(0, 12)] * players).filter(lambda piles: sum(map(bool, piles)) > 1)
    return Rules(
        players=players,
        cards=draw(st.integers(players, 30)),
        piles=draw(st.none() | piles),
        face_down=draw(st.integers(0, 4)),
        single_pass=chosen["running_out"] != "reshuffle" and draw(st.booleans()),
        **chosen,
    )


def next_move(game, random):
    """Few ranks, so that wars are common."""
    if random.random() < 0.04:
        return TimeUp(0)
    due = game.position.cards_to_flip(game.rules)
    return Flip(0, tuple(tuple(Card(random.choice("23KA"), "S") for _ in range(count)) for count in due))


@given(any_rules(), st.randoms(use_true_random=False))
def test_no_card_is_made_or_lost_and_play_never_sticks(rules, random):
    game = Game(rules)
    for _ in range(60):
        take_back = random.random() < 0.1 or game.position.outcome
        events = game.apply(random.choice([Undo(0), Dispute(0)]) if take_back else next_move(game, random))
        position = game.position
        assert sum(position.counts) + position.pot == sum(rules.deal)
        assert min(*position.draw, *position.won, position.pot) >= 0
        assert all(sum(event.counts) == sum(rules.deal) for event in events if isinstance(event, Battle))
        assert position.outcome or sum(map(bool, position.cards_to_flip(rules))) >= 2


@given(any_rules(), st.randoms(use_true_random=False))
def test_undo_restores_every_earlier_position(rules, random):
    game, before = Game(rules), []
    while len(before) < 40 and not game.position.outcome:
        before.append(game.position)
        recount = Recount(0, tuple(random.randint(1, 9) for _ in range(rules.players)))
        game.apply(recount if random.random() < 0.05 else next_move(game, random))
    while before:
        game.apply(Undo(0))
        assert game.position == before.pop()


@given(any_rules(), st.randoms(use_true_random=False))
def test_a_stored_game_replays_to_the_same_events(rules, random):
    game, replay = Game(rules), Game(codec.decode_rules(codec.encode_rules(rules)))
    for _ in range(30):
        entry = Undo(0) if game.position.outcome else next_move(game, random)
        assert replay.apply(codec.decode_input(*codec.encode_input(entry))) == game.apply(entry)
