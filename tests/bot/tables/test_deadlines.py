"""People who stop playing: deadlines, reminders, being away, pauses and expiry."""

import pytest

from bot.tables import deadlines
from bot.tables.table import Presence
from games.engine import Level
from games.record import Record
from tests.bot.club import control_of, private, read
from tests.loopback import MANAGE_MESSAGES, controls

HOUR, DAY = 3600, 86400
REMINDER = "Your move"


async def moves_made(club):
    return sum(seat.moves for seat in (await club.table()).seats)


async def seat_of(club, who):
    table = await club.table()
    return table.seats[table.seat_of(int(who["id"]))]


async def walk_away(club, line="camelup start clock:30"):
    """Ann and Bo begin a game, and let it pause."""
    await club.begin(line, club.bo)
    while deadlines.is_running(table := await club.table()):
        await club.wait(table.setup.clock)


async def send_away(club, absent):
    while (await seat_of(club, absent)).presence is not Presence.AWAY:
        await (club.wait(30) if await club.due() is absent else club.move())


@pytest.mark.parametrize(
    ("option", "seconds"), [("clock:30", 30), ("clock:90", 90), ("", 300), ("clock:86400", DAY)]
)
async def test_a_computer_moves_at_the_deadline_shown(club, option, seconds):
    await club.begin(f"camelup start {option}", club.bo)
    assert f"<t:{int(club.wall + seconds)}:R>" in read(club.board())
    await club.wait(seconds - 1)
    assert await moves_made(club) == 0
    await club.wait(1)
    assert await moves_made(club) == 1
    assert "timed out" in read(club.board())


async def test_one_person_among_computers_has_no_clock(club):
    await club.begin("camelup start computers:2 clock:30")
    await club.due()
    before = await moves_made(club)
    await club.wait(DAY)
    assert await moves_made(club) == before
    assert "<t:" not in read(club.board())
    assert not club.find(REMINDER)


async def test_the_stand_in_is_a_normal_computer_and_shows_no_secret(club, monkeypatch):
    levels, advise = [], Record.advise
    monkeypatch.setattr(Record, "advise", lambda *args: levels.append(args[2]) or advise(*args))
    await club.begin("royalturtle start clock:30 difficulty:easy", club.bo)
    await club.wait(30)
    await club.wait(0)
    assert levels == [Level.NORMAL] * 2
    told = [line for line in read(club.board()).splitlines() if "extra bet" in line]
    assert told
    assert not any(animal in line for animal in "🐢🐰🦆🐑" for line in told)


async def test_two_misses_in_a_row_make_a_person_away_and_the_computer_plays_at_once(club):
    await club.begin("camelup start clock:30", club.bo)
    await send_away(club, club.bo)
    assert (await seat_of(club, club.bo)).moves == 2
    assert "away" in read(club.board())
    await club.move()
    await club.wait(deadlines.PACE + 0.01)
    assert (await seat_of(club, club.bo)).moves == 3


async def test_a_move_between_two_misses_keeps_a_person_here(club):
    await club.begin("camelup start clock:30", club.bo)
    first = await club.due()
    await club.wait(30)
    for _ in range(3):
        await club.move(kind="bet")
    await club.wait(30)
    seat = await seat_of(club, first)
    assert (seat.moves, seat.own_moves, seat.presence) == (3, 1, Presence.HERE)


@pytest.mark.parametrize("label", ["I’m back", "🃏"])
async def test_acting_again_ends_being_away(club, label):
    await club.begin("camelup start clock:30", club.bo)
    await send_away(club, club.bo)
    [control] = [c for c in controls(club.board()) if label in c["label"] + c["emoji"]["name"]]
    await club.press(club.bo, club.board(), control)
    assert (await seat_of(club, club.bo)).presence is Presence.HERE
    assert "away" not in read(club.board())


async def test_with_everyone_away_the_channel_goes_quiet_until_a_player_resumes(club):
    await walk_away(club, "camelup start clock:30 computers:1")
    assert "Paused" in read(club.board())
    calls, before = len(club.d.calls), await moves_made(club)
    await club.wait(29 * DAY)
    assert len(club.d.calls) == calls
    assert "watching" in private(await club.press(club.cy, club.board(), "Resume"))
    await club.press(club.bo, club.board(), "Resume")
    assert await club.due() is club.bo
    await club.move()
    assert await moves_made(club) > before


async def test_a_game_without_a_clock_can_be_replaced_once_idle_for_five_minutes(club):
    old = await club.begin("camelup start computers:1")
    await club.due()
    await club.wait(299)
    assert "paused" not in private(await club.slash(club.ann, "royalturtle start"))
    await club.wait(1)
    offer = await club.slash(club.ann, "royalturtle start")
    await club.press(club.ann, offer.original, "End it")
    assert (await club.table()).id != old.id
    assert "Royal Turtle" in read(club.board())


@pytest.mark.parametrize(
    ("who", "extra", "after"),
    [("bo", {}, 0), ("cy", {"permissions": MANAGE_MESSAGES}, 0), ("cy", {}, HOUR)],
)
async def test_who_may_replace_a_paused_game_and_when(club, who, extra, after):
    await walk_away(club)
    who = getattr(club, who)
    if after:
        await club.wait(after - 1)
        assert "anyone can in 1 min" in private(await club.slash(who, "royalturtle start"))
        await club.wait(1)
    offer = await club.slash(who, "royalturtle start", **extra)
    await club.press(who, offer.original, "End it", **extra)
    assert (await club.table()).game.name == "royalturtle"


async def test_an_offer_to_replace_lapses_when_the_game_is_resumed(club):
    await walk_away(club)
    offer = await club.slash(club.ann, "royalturtle start")
    await club.press(club.bo, club.board(), "Resume")
    assert "played again" in private(await club.press(club.ann, offer.original, "End it"))
    assert (await club.table()).game.name == "camelup"


@pytest.mark.parametrize(("option", "life"), [("", HOUR), ("clock:86400", 7 * DAY)])
async def test_a_lobby_closes_once_its_host_has_been_idle_for_long_whoever_joins(
    club, option, life
):
    await club.slash(club.ann, f"camelup start {option}")
    await club.wait(life - 1)
    await club.press(club.ann, club.board(), "Add computer")
    await club.wait(life - 1)
    await club.slash(club.bo, "camelup join")
    assert await club.table()
    await club.wait(1)
    assert club.find("Still want to play")
    for line in ("leave", "join"):
        await club.slash(club.bo, f"camelup {line}")
    await club.wait(DAY if option else 300)
    assert club.find("idle for too long")
    assert not club.boards()
    assert not await club.store.tables.index()


async def test_a_paused_game_closes_after_thirty_days(club):
    await walk_away(club, "royalturtle start clock:30")
    await club.wait(30 * DAY - 1)
    assert await club.table()
    await club.wait(1)
    assert club.find("idle for too long")
    assert "no longer in use" in read(club.dms(club.ann)[0])
    assert not await club.store.tables.index()


async def test_an_old_games_timer_and_buttons_never_touch_a_new_game(club):
    await club.begin("camelup start clock:30", club.bo)
    old = dict(club.board())
    await club.slash(club.cy, "camelup stop", admin=True)
    new = await club.begin("camelup start", club.bo)
    await club.wait(59)
    await club.press(await club.due(), old, control_of(old, "Roll"))
    assert await club.table() is new


async def test_a_vote_to_stop_counts_only_the_people_who_are_not_away(club):
    await club.begin("camelup start clock:30", club.bo)
    await send_away(club, club.bo)
    assert "stopped" in private(await club.slash(club.ann, "camelup stop"))
