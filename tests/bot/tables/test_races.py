"""Things that happen at once have one outcome."""

import asyncio
import threading
from random import Random

import pytest

from bot.clock import Clock
from bot.games.registry import GAMES
from bot.tables import deadlines
from bot.tables.service import TableService
from games.record import Record
from tests.bot.club import control_of, private, read, typed, until
from tests.loopback import GUILD


@pytest.fixture
def thought(monkeypatch):
    """Keeps a computer thinking until the test sets `ends`."""
    begun, ends, advise = threading.Event(), threading.Event(), Record.advise

    def slowly(*args):
        begun.set()
        ends.wait(20)
        return advise(*args)

    monkeypatch.setattr(Record, "advise", slowly)
    yield begun, ends
    ends.set()


async def think_at(club, seconds, begun):
    club.wall += seconds
    club.runtime.timers.tick()
    await until(begun.is_set)


async def test_two_joins_for_the_last_seat(club):
    await club.slash(club.ann, "royalturtle start")
    for who in (club.bo, club.cy):
        await club.slash(who, "royalturtle join")
    late = [club.d.add_user(name) for name in ("Di", "Ed")]
    answers = await asyncio.gather(*(club.slash(who, "royalturtle join") for who in late))
    assert sorted("full" in private(it) for it in answers) == [False, True]
    assert len((await club.table()).seats) == 4


async def test_two_starts_in_one_channel(club):
    await asyncio.gather(
        club.slash(club.ann, "camelup start"), club.slash(club.bo, "royalturtle start")
    )
    assert len(club.boards()) == len(await club.store.tables.index()) == 1


async def test_two_rolls_on_a_legs_last_die(club):
    await club.begin("camelup start", club.bo)
    for _ in range(4):
        await club.move(kind="roll")
    due, board = await club.due(), dict(club.board())
    other = club.bo if due is club.ann else club.ann
    await asyncio.gather(*(club.press(who, board, "Roll") for who in (due, due, other)))
    assert sum(seat.moves for seat in (await club.table()).seats) == 5
    assert len(club.payouts()) == 1


async def test_a_move_at_the_deadline_beats_the_computer_that_is_still_thinking(club, thought):
    begun, ends = thought
    await club.begin("camelup start clock:30", club.bo)
    due = await club.due()
    await think_at(club, 30, begun)
    await club.d.slash(due, club.channel, "camelup roll")
    ends.set()
    await club.wait(0)
    seats = (await club.table()).seats
    assert sorted((s.moves, s.own_moves, s.missed) for s in seats) == [(0, 0, 0), (1, 1, 0)]


async def test_a_press_just_after_the_deadline_is_refused(club):
    await club.begin("camelup start clock:30", club.bo)
    due, board = await club.due(), dict(club.board())
    await club.wait(30)
    assert "out of date" in private(await club.press(due, board, "Roll"))
    assert sum(seat.moves for seat in (await club.table()).seats) == 1


async def test_a_stop_during_a_computers_turn(club, thought):
    begun, ends = thought
    await club.slash(club.ann, "royalturtle start computers:1")
    await club.d.slash(club.ann, club.channel, "royalturtle begin")
    await think_at(club, deadlines.PACE + 0.01, begun)
    await club.d.slash(club.ann, club.channel, "royalturtle stop")
    await club.d.slash(club.ann, club.channel, "camelup start")
    ends.set()
    await club.wait(10)
    assert (await club.table()).revision == 1
    assert len(await club.store.tables.index()) == 1


async def test_computers_think_once_each_during_the_pause_and_move_at_its_end(club, monkeypatch):
    asked, advise = [], Record.advise
    monkeypatch.setattr(Record, "advise", lambda *args: asked.append(args[1]) or advise(*args))
    table = await club.begin("royalturtle start computers:2")
    computers = [index for index, seat in enumerate(table.seats) if not seat.person]
    assert asked == computers
    await club.move()  # the person's bet leaves the same decision open
    await club.wait(deadlines.PACE - 0.1)
    assert list((await club.table()).play.public.due) == asked == computers

    monkeypatch.setattr(Record, "advise", lambda *args: asked.append("play") or advise(*args))
    for _ in computers:
        await club.wait(0.2)
    assert [(await club.table()).seats[index].moves for index in computers] == [1, 1]
    assert asked[2:] in ([], ["play"])


async def stir(club, channel, rng):
    """One thing that could happen at a table, whether or not it is allowed."""
    d, table = club.d, await club.table(channel)
    if not table:
        return
    for _ in range(rng.randrange(8)):
        await asyncio.sleep(0)
    seat = rng.choice(table.play.public.due)
    who = d.users[str(table.seats[seat].person or club.ann["id"])]
    chosen, chance = table.game.moves(table.play.view(seat))[0], rng.random()
    if chance < 0.6:
        await d.slash(who, channel, typed(table, chosen), wait=False)
    elif chance < 0.8 and table.game.name == "camelup" and (boards := club.boards(channel)):
        await d.press(who, boards[0], control_of(boards[0], "Roll"), wait=False)
    elif chance < 0.85:
        await d.slash(who, channel, f"{table.game.name} board", wait=False)
    elif chance < 0.9 and (boards := club.boards(channel)):
        await d.delete_message(boards[0])
    elif chance < 0.95:
        d.fail(503, channel=channel, after=rng.random() < 0.5)
    else:
        club.wall += 10
        club.runtime.timers.tick()


@pytest.mark.parametrize("seed", [1, 2])
async def test_interleavings_across_many_tables_on_one_store(club, seed):
    rng, d = Random(seed), club.d
    d.check_bodies = False
    channels = [d.add_channel() for _ in range(6)]
    for channel, game in zip(channels, ["camelup", "royalturtle"] * 3, strict=True):
        await club.begin(f"{game} start computers:1 difficulty:easy", club.bo, channel=channel)
    ids = [(await club.table(channel)).id for channel in channels]
    for _ in range(25):
        await asyncio.gather(*(stir(club, channel, rng) for channel in channels * 2))
        await club.wait(deadlines.PACE + 0.01)
    d.troubles.clear()
    await club.wait(20)
    await club.wait(0)

    stored = TableService(club.store.tables, GAMES, Clock(), club.runtime.timers)
    for channel, table_id in zip(channels, ids, strict=True):
        if table := await club.table(channel):
            assert await stored.get(table_id) == table
            assert table.record().last_state() == table.state
            assert len(club.payouts(channel)) == table.payouts
            assert await club.is_current(channel), read(club.board(channel))
        else:
            assert await club.store.results.get(int(GUILD), table_id)
            assert len(club.find("· Result", channel)) == 1
            assert not club.boards(channel)
    assert all(it.callback for it in d.interactions.values())
