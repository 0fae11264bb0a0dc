"""Every move has a label of its own and a reason, and the reasons are true."""

from dataclasses import replace

import pytest

from bot.games.registry import GAMES, LOOKS
from games.camelup.steps import Bet, PlaceTile, Roll
from games.coach.situation import points_in
from games.record import read_record
from games.royalturtle.run import Animal
from games.royalturtle.steps import Play
from tests.bot.ui.played import EN, KO
from tests.games.examples import CAMEL_RACE, TURTLE_RACE, example

PARTNERS = "camel-up-second-edition-partners.json"


def view_before(name, step):
    record = read_record(example(name), GAMES)
    [(_, point)] = points_in(record, {step})
    return record.game, point.state.view(point.state.public.due[0])


def reason(game, view, move):
    coaching = LOOKS[game.name].coaching
    return coaching.why(coaching.explain(view, [move])[0], EN)


@pytest.mark.parametrize(
    ("name", "step"), [(CAMEL_RACE, 1), (PARTNERS, 1), (TURTLE_RACE, 1), (TURTLE_RACE, 28)]
)
def test_every_move_has_its_own_label_and_one_line_of_why(name, step):
    game, view = view_before(name, step)
    coaching, moves = LOOKS[game.name].coaching, game.moves(view)
    whys = coaching.explain(view, moves)
    for words in (EN, KO):
        assert len({coaching.label(move, view.public, words) for move in moves}) == len(moves)
        assert all(len(coaching.why(why, words).splitlines()) == 1 for why in whys)


def test_camel_reasons_with_one_die_left():
    """Blue is on 4 with its die to come. Yellow rides orange on 7, and green leads on 8."""
    game, view = view_before(CAMEL_RACE, 34)
    seat = view.seat
    assert reason(game, view, Roll(seat=seat)) == "A sure coin, and the leg is paid at once"
    assert reason(game, view, Bet(seat=seat, camel="orange")).startswith("0% to take the leg: −1.0")
    tiles = (PlaceTile(seat=seat, space=space, side="mirage") for space in (5, 12))
    assert [" 0.3 " in reason(game, view, tile) for tile in tiles] == [True, False]


@pytest.mark.parametrize(
    ("animal", "count", "why"),
    [
        ("duck", 1, "Your 🦆 is set to run 2, up from 1"),
        ("sheep", 1, "🐑, not your bet, is set to run 2; room for 5"),
        ("turtle", 2, "Adds nothing to 🐢; leaves room for 4"),
        ("duck", 3, "Starts the run: 🐢0→1 🦆0→4"),
    ],
)
def test_turtle_reasons_with_one_duck_on_the_table(animal, count, why):
    game, view = view_before(TURTLE_RACE, 4)
    view = replace(view, public=view.public.but(table=(0, 0, 1, 0)))
    assert Animal.DUCK in view.secret.bets
    assert reason(game, view, Play(seat=view.seat, animal=animal, count=count)) == why
