"""Shortcuts that several tests take."""

from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import replace

from bot.tables import saving, turns
from tests.bot.club import private
from tests.bot.ui.played import played, view_due
from tests.loopback import GUILD
from tests.storage.helpers import last_row


def id_of(who):
    return int(who["id"])


def answer(it):
    return it.replies[-1] if it.replies else it.original


def last(club, channel=None):
    return club.d.visible(channel or club.channel)[-1]


async def lobby_options(club, who, channel=None):
    """The private panel that the lobby's Options button opens."""
    return answer(await club.press(who, club.board(channel), "Options"))


async def other_than_due(club):
    return club.bo if await club.due() is club.ann else club.ann


async def hurry(club, channel=None):
    """Plays the rest of a game as one change, so that only its end reaches Discord."""

    def play_out(table, now):
        while table.is_open:
            view = view_due(table)
            seat = table.seats[view.seat]
            table = table.with_seat(view.seat, own_moves=seat.own_moves + seat.is_person)
            table = turns.advance(table, now, table.game.moves(view)[0], club.rng)
        return table

    await club.runtime.tables.change((await club.table(channel)).id, play_out)
    await club.settle()


async def store_game(club, *people, game="royalturtle", channel=None, guild=GUILD, seed=0):
    """Stores a game that these people have just finished, without playing it through the bot."""
    table = played(game, ("",) * len(people), seed)[-1]
    for seat, who in enumerate(people):
        moves = table.seats[seat].moves
        table = table.with_seat(seat, person=id_of(who), name=who["username"], own_moves=moves)
    club.wall += 1
    place = int(channel or club.channel)
    result = replace(
        saving.to_result(table, club.wall),
        id=club.runtime.tables.new_id(),
        guild=int(guild),
        channel=place,
        audience=place,
    )
    await club.store.tables.save(last_row(result), result)
    await club.store.tables.delete(result.id)
    return result


@asynccontextmanager
async def nothing_changes(club):
    before = await club.table(), deepcopy(club.d.screen(club.channel))
    yield
    assert (await club.table(), club.d.screen(club.channel)) == before


async def refused(club, who, line, **extra):
    """The private answer to a command that must change nothing."""
    async with nothing_changes(club):
        return private(await club.slash(who, line, **extra))
