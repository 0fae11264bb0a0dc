"""What holds after every step of seeded games, in both games, at every player count and option."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, product
from random import Random

import pytest

from bot.games.registry import GAMES
from games.camelup.game import CAMEL_UP
from games.camelup.track import Camel
from games.document import parse
from games.engine import Move, Refusal
from games.record import Record, from_lines, read_record, to_lines
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.run import ANIMALS
from games.royalturtle.state import deck
from tests.games.twins import other_secret

MOST_STEPS = 1000
SEEDS = range(2)
OPTIONS = {
    CAMEL_UP: [{"next_leg": "rotate"}, {"next_leg": "continue"}, {"edition": 2}],
    ROYAL_TURTLE: [{"rounds": 1}, {"rounds": 3}],
}
CONCEIVABLE_MOVES = {
    CAMEL_UP: [
        {"type": "roll"},
        *({"type": kind, "camel": camel} for kind in ("bet", "restack") for camel in Camel),
        *({"type": "tile", "space": n, "side": s} for n in range(18) for s in ("oasis", "mirage")),
        *({"type": "predict", "camel": c, "pile": p} for c in Camel for p in ("winner", "loser")),
        *({"type": "partner", "partner": seat} for seat in range(-1, 9)),
    ],
    ROYAL_TURTLE: [
        *({"type": "bet", "animal": animal} for animal in ANIMALS),
        *({"type": "play", "animal": animal, "count": n} for animal in ANIMALS for n in range(6)),
    ],
}
TABLES = [
    pytest.param(
        (game, players, options), id=f"{game.name}-{players}-{next(iter(options.values()))}"
    )
    for game in GAMES.values()
    for players, options in product(game.seats, OPTIONS[game])
]


@dataclass
class Playthrough:
    record: Record
    states: list
    """One more than there are steps: the first is the state before set-up."""
    events: list
    """Those of each step."""

    def transitions(self):
        return zip(self.states, self.record.steps, self.states[1:], self.events, strict=False)


def any_move(game, state, rng):
    """Draws the kind of move first, or the many tile moves would crowd out the rolls."""
    moves = game.moves(state.view(rng.choice(state.public.due)))
    kind = rng.choice(sorted({move.type for move in moves}))
    return rng.choice([move for move in moves if move.type == kind])


def play(game, players, options, rng):
    options = game.options_type(**options)
    state = game.start(players, options)
    states, steps, history = [state], [], []
    while not state.public.finished and len(steps) < MOST_STEPS:
        steps.append(any_move(game, state, rng) if state.public.due else game.chance(state, rng))
        state, events = game.apply(state, steps[-1])
        states.append(state)
        history.append(events)
    names = tuple(f'선수 "{seat}"' for seat in range(players))
    return Playthrough(Record(game, names, options, tuple(steps)), states, history)


@pytest.fixture(scope="module", params=TABLES)
def table(request):
    return request.param


@pytest.fixture(scope="module")
def game(table):
    return table[0]


@pytest.fixture(scope="module")
def playthroughs(table):
    _, players, options = table
    return [play(*table, Random(f"{players} {options} {seed}")) for seed in SEEDS]


def accepts(game, state, move):
    try:
        game.apply(state, move)
    except Refusal:
        return False
    return True


def check_camel_up_pieces(state):
    public, edition = state.public, state.public.edition
    assert sorted(camel for camel, _ in public.track) == sorted(edition.camels)
    assert sorted([*public.dice, *(edition.die_of(c) for c, _ in public.rolled)]) == sorted(
        edition.dice
    )
    assert len(public.pyramid_tickets) == len(public.rolled) + (public.roller is not None)
    for camel in edition.racers:
        taken = [ticket.value for ticket in public.tickets if ticket.camel == camel]
        assert taken == {1: [5, 3, 2], 2: [5, 3, 2, 2]}[edition.number][: len(taken)]
    assert len({tile.seat for tile in public.tiles}) == len(public.tiles)
    spaces = sorted(tile.space for tile in public.tiles)
    assert all(behind + 1 < ahead for behind, ahead in pairwise(spaces))
    assert not set(spaces) & {space for _, space in public.track}
    on_piles = Counter(card.seat for card in public.predictions)
    assert all(
        len(own.hand(edition)) + on_piles[seat] == 5 for seat, own in enumerate(state.secrets)
    )
    assert min(public.scores) >= 0


def check_royal_turtle_pieces(state):
    public = state.public
    assert min(deck(public, state.secrets).values()) >= 0
    assert sum(public.table) <= 7 and max(public.table) <= 4
    for seat, own in enumerate(state.secrets):
        owed = public.drawing[1] if public.drawing and public.drawing[0] == seat else 0
        assert len(own.hand) + owed + bool(own.extra_bet) == 6
    home = [animal for animal, space in zip(ANIMALS, public.spaces, strict=True) if space >= 12]
    assert sorted(home) == sorted(public.podium)


def cards_out_of_the_deck(state):
    held = sum(len(own.hand + own.bets) for own in state.secrets)
    return held + sum(state.public.table) + sum(state.public.discards)


def test_every_game_ends_with_a_winner(playthroughs):
    for playthrough in playthroughs:
        *running, last = (state.public for state in playthrough.states)
        assert last.finished and last.winners and not last.due
        assert not any(public.winners for public in running)


def test_pieces_are_conserved(game, playthroughs):
    check = {CAMEL_UP: check_camel_up_pieces, ROYAL_TURTLE: check_royal_turtle_pieces}[game]
    for playthrough in playthroughs:
        for before, step, after, _ in playthrough.transitions():
            check(after)
            if game is ROYAL_TURTLE and step.type != "deal":
                drawn = len(step.cards) if step.type == "draw" else 0
                ran_out = drawn > 68 - cards_out_of_the_deck(before)
                returned = sum(before.public.discards) if ran_out else 0
                assert (
                    cards_out_of_the_deck(after) == cards_out_of_the_deck(before) + drawn - returned
                )


def test_the_listed_moves_are_exactly_the_accepted_ones(table, playthroughs):
    game, players, _ = table
    conceivable = [
        [
            game.step_reader.validate_python(move | {"seat": seat})
            for move in CONCEIVABLE_MOVES[game]
        ]
        for seat in range(players)
    ]
    for state in playthroughs[0].states:
        for seat, moves in enumerate(conceivable):
            if seat in state.public.due:
                accepted = [move for move in moves if accepts(game, state, move)]
                assert Counter(game.moves(state.view(seat))) == Counter(accepted)
            else:
                assert not accepts(game, state, moves[0])


def test_a_decision_number_changes_with_every_move_but_a_simultaneous_one(playthroughs):
    for playthrough in playthroughs:
        waits = [state.public for state in playthrough.states if state.public.due]
        for before, after in pairwise(waits):
            assert after.decision == before.decision + (len(before.due) == 1)
            assert len(before.due) == 1 or set(after.due) < set(before.due)


def test_a_game_goes_on_the_same_from_a_state_saved_after_every_step(game, playthroughs):
    for playthrough in playthroughs:
        for before, step, after, events in playthrough.transitions():
            loaded = game.state_type.model_validate_json(before.model_dump_json())
            assert loaded == before
            assert game.apply(loaded, step) == (after, events)


def test_events_survive_saving_and_loading(game, playthroughs):
    for playthrough in playthroughs:
        for events in playthrough.events:
            assert [game.event_reader.validate_json(e.model_dump_json()) for e in events] == events


def test_changing_a_secret_changes_nothing_public(game, playthroughs):
    """Other seats get other secrets, the mover another secret move, and chance other cards."""
    rng, compared = Random(0), 0
    for playthrough in playthroughs:
        for before, step, after, events in playthrough.transitions():
            if any(event.type in ("race_paid", "race_scored") for event in events):
                continue  # here the rules reveal the secrets
            mover = step.seat if isinstance(step, Move) else None
            secrets = tuple(
                secret if seat == mover else other_secret(game, before.public, secret, rng)
                for seat, secret in enumerate(before.secrets)
            )
            twin, other = before.but(secrets=secrets), step
            if step.type == "draw":
                twin, other = before, game.chance(before, rng)
            elif step.type == "deal":
                other = game.chance(twin, rng).but(meadows=step.meadows)
            elif step.type == "predict":
                other = step.but(camel=rng.choice(secrets[mover].hand(before.public.edition)))
            elif step.type == "bet" and game is ROYAL_TURTLE:
                other = step.but(animal=rng.choice(secrets[mover].hand))
            twin_after, twin_events = game.apply(twin, other)
            assert (twin_after.public, twin_events) == (after.public, events)
            compared += twin_after.secrets != after.secrets
    assert compared > 20


def test_records_round_trip(game, playthroughs):
    for playthrough in playthroughs:
        record = playthrough.record
        assert read_record(parse(record.to_json().encode()), GAMES) == record
        assert from_lines(game, to_lines(record.steps)) == record.steps
        history = [event for events in playthrough.events for event in events]
        assert record.replay() == (playthrough.states[-1], history)


def test_advancing_stops_where_a_player_is_due_and_logs_every_step(table):
    game, players, options = table
    rng, options = Random(players), game.options_type(**options)
    state, steps, history = game.advance(game.start(players, options), None, rng)
    while state.public.due:
        state, taken, events = game.advance(state, any_move(game, state, rng), rng)
        steps += taken
        history += events
    assert state.public.finished
    assert Record(game, ("",) * players, options, tuple(steps)).replay() == (state, history)
