"""Every move has a label of its own and a reason, and the reasons are true."""

import re
from dataclasses import replace
from itertools import product

import pytest

from bot.games.registry import GAMES, LOOKS
from bot.ui.names import SEAT_MARKS
from games.camelup.state import Ticket
from games.camelup.steps import Bet, PlaceTile, Roll
from games.coach.situation import points_in
from games.engine import Move
from games.record import read_record
from games.royalturtle.state import Secret
from games.royalturtle.steps import Play
from tests.bot.ui.played import EN, KO
from tests.games.examples import CAMEL_RACE, TURTLE_RACE, example

PARTNERS = "camel-up-second-edition-partners.json"


def before(name, step, **changes):
    record = read_record(example(name), GAMES)
    [(_, point)] = points_in(record, {step})
    position = point.position(point.state.public.due[0])
    public = position.view.public
    view = replace(position.view, public=public.model_validate(vars(public) | changes))
    return record.game, position._replace(view=view)


def backing_the_duck(position, *hand):
    secret = Secret(hand=hand, base_bets=("duck",), extra_bet="duck")
    return position._replace(view=replace(position.view, secret=secret))


def reasons(game, position, *moves):
    """The first of the moves is taken for the best."""
    coaching = LOOKS[game.name].coaching
    return [coaching.why(why, EN) for why in coaching.explain(position, moves)]


@pytest.mark.parametrize("name", [CAMEL_RACE, PARTNERS, TURTLE_RACE])
def test_every_move_has_its_own_label_one_line_of_why_and_a_habit(name):
    steps = read_record(example(name), GAMES).steps
    turns = [index for index, step in enumerate(steps) if isinstance(step, Move)]
    for step in (turns[0], turns[len(turns) // 2], turns[-1]):
        game, position = before(name, step)
        view, coaching = position.view, LOOKS[game.name].coaching
        moves = game.moves(view)
        whys = [why for order in (1, -1) for why in coaching.explain(position, moves[::order])]
        # Restacking is priced as the best move, and never comes first, so no mistake has it.
        judged = [move for move in moves if move.type != "restack"]
        habits = {game.habit(view, *two) for two in product(judged, judged) if two[0] != two[1]}
        for words in (EN, KO):
            assert len({coaching.label(move, view.public, words) for move in moves}) == len(moves)
            assert all(len(coaching.why(why, words).splitlines()) == 1 for why in whys)
            assert all(words.has(f"{game.name}-habit-{habit}") for habit in habits)


def test_camel_reasons_with_one_die_left():
    """Blue is on 4 with its die to come. Yellow rides orange on 7, and green leads on 8."""
    game, position = before(CAMEL_RACE, 34)
    seat = position.view.seat
    roll, hopeless = Roll(seat=seat), Bet(seat=seat, camel="orange")
    near, far = (PlaceTile(seat=seat, space=space, side="mirage") for space in (5, 12))
    assert reasons(game, position, roll, hopeless) == [
        "A sure coin, and the leg is paid at once",
        "0% to take the leg, 0% for second, so it earns −1.0 coins (best move: 1.0)",
    ]
    assert [" 0.3" in reasons(game, position, tile)[0] for tile in (near, far)] == [True, False]


@pytest.mark.parametrize(
    ("animal", "count", "why"),
    [
        ("duck", 1, "Your 🦆 is set to run 2, up from 1"),
        ("sheep", 1, "Gets 🐑 out of your hand, and saves your other cards"),
        ("turtle", 2, "Gets 🐢 out of your hand without speeding it up"),
        ("duck", 3, "Starts the run: 🐢0→1 🦆0→4"),
    ],
)
def test_what_a_play_does_with_one_duck_on_the_table(animal, count, why):
    game, position = before(TURTLE_RACE, 4, table=(0, 0, 1, 0))
    position = backing_the_duck(position, *[animal] * 3, "rabbit", "rabbit")
    play = Play(seat=position.view.seat, animal=animal, count=count)
    assert reasons(game, position, play) == [why]


def test_a_play_that_brings_a_rival_home_first_is_told_so():
    """The rabbit and the duck are two spaces from home, and the next card starts the run."""
    game, position = before(TURTLE_RACE, 4, table=(3, 0, 1, 2), spaces=(2, 10, 10, 2))
    position = backing_the_duck(position, "rabbit", "rabbit", "duck", "duck", "sheep")
    plays = (Play(seat=position.view.seat, animal=animal, count=1) for animal in ("duck", "rabbit"))
    assert re.fullmatch(
        r"Lets 🐰 average 2.0 spaces in the next run, not 0.0. "
        r"Your 🦆 beats 🐰 0% of the time \(best move: 100%\)",
        reasons(game, position, *plays)[1],
    )


def test_a_tile_that_costs_the_leader_coins_is_told_apart_by_them():
    tickets = tuple(Ticket(seat=1, camel="yellow", value=value) for value in (5, 3, 2))
    track = (("white", 1), ("orange", 1), ("blue", 1), ("yellow", 4), ("green", 5))
    rolled = tuple((camel, 1) for camel in ("white", "orange", "blue", "green"))
    game, position = before(CAMEL_RACE, 1, track=track, lifted=None, rolled=rolled, tickets=tickets)
    tiles = (PlaceTile(seat=0, space=6, side=side) for side in ("mirage", "oasis"))
    # Yellow's 2 now ends under green, so in one case of three 10 coins become 3.
    assert reasons(game, position, *tiles) == [
        f"Takes 2.3 coins from {SEAT_MARKS[1]} on average, and landings pay you 0.3",
        f"Leaves {SEAT_MARKS[1]} with 13.0 coins, counting their bets (best move: 10.7)",
    ]


def test_someone_who_is_behind_is_told_to_gamble():
    """Blue and green are level, and so are their tickets. The leader holds one on green."""
    track = (("white", 2), ("orange", 3), ("yellow", 4), ("blue", 15), ("green", 16))
    tickets = Ticket(seat=1, camel="green", value=5), Ticket(seat=2, camel="blue", value=5)
    held = {"scores": (6, 6, 0, 0), "tickets": tickets}
    game, position = before(CAMEL_RACE, 1, track=track, lifted=None, **held)
    bets = (Bet(seat=0, camel=camel) for camel in ("blue", "green"))
    [_, why] = reasons(game, position, *bets)
    assert "coins behind, and need a gamble. If 🔵 wins the race (50%)" in why


def test_backing_the_favourite_is_not_called_a_gamble():
    """Green leads by two, and only its last ticket is left. The leader holds one on blue."""
    track = (("white", 2), ("orange", 3), ("yellow", 4), ("blue", 14), ("green", 16))
    taken = ((2, "green", 5), (3, "green", 3), (1, "blue", 5))
    tickets = tuple(Ticket(seat=seat, camel=camel, value=value) for seat, camel, value in taken)
    held = {"scores": (6, 8, 0, 0), "tickets": tickets}
    game, position = before(CAMEL_RACE, 1, track=track, lifted=None, **held)
    bets = (Bet(seat=0, camel=camel) for camel in ("green", "blue"))
    [_, why] = reasons(game, position, *bets)
    assert "coins behind, so stake more on the likely result. If 💚 wins the race (67%)" in why
