"""Tables played out with no bot, and what Discord would make of their messages."""

from dataclasses import replace
from functools import cache
from random import Random

from bot.clock import Clock
from bot.games.registry import LOOKS
from bot.tables import endings, lobby, saving, turns
from bot.tables.table import Person, Phase, Seat, Setup, Table
from bot.ui.board import board
from storage.results import FinishedGame, RatingChange
from tests.bot.club import as_json, catalogues
from tests.loopback.limits import check_message

EN, KO = catalogues()["en"], catalogues()["ko"]
NAMES = ("Ann", "Bo", "Cy")


def lobby_of(game, names=NAMES, **options):
    return Table(
        id=16**15 - 1,
        game=LOOKS[game].game,
        guild=1,
        channel=2**63 - 1,
        audience=1,
        language="en",
        setup=Setup(options=options),
        seats=tuple(Seat(person=2**62 + n, name=name) for n, name in enumerate(names)),
        since=0,
    )


def begun(table, rng):
    return lobby.begin(table, 0, Person(table.seats[0].person, table.seats[0].name), rng)


def any_kind(moves, rng):
    kind = rng.choice(sorted({move.type for move in moves}))
    return rng.choice([move for move in moves if move.type == kind])


@cache
def played(game, names=NAMES, seed=0, choose=any_kind, **options):
    """The table as the game begins, and after each move."""
    rng = Random(seed)
    tables = [begun(lobby_of(game, names, **options), rng)]
    while (table := tables[-1]).is_open:
        move = choose(table.game.moves(view_due(table)), rng)
        table = table.with_seat(move.seat, own_moves=table.seats[move.seat].own_moves + 1)
        tables.append(turns.advance(table, 0, move, rng))
    return [*tables[:-1], endings.finish(table, 0, []) if table.phase is Phase.ENDING else table]


def view_due(table):
    return table.play.view(table.play.public.due[0])


def finished(table):
    ratings = (RatingChange(1000, 1111, True),) * len(table.seats)
    return FinishedGame(saving.to_result(table, 0), None, ratings)


def board_of(table, words=EN, lacks=()):
    return board(table, LOOKS[table.game.name], words, Clock(lambda: 1.8e9), lacks)


def buttons(message):
    return [button for row in message.rows if not hasattr(row, "options") for button in row]


def assert_fits(message):
    if message.picture:
        message = message._replace(picture=replace(message.picture, draw=bytes))
    check_message(as_json(message))
