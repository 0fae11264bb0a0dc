"""The puzzle in a club: the server's own midnight, the daily post, and sharing a result."""

import json

import pytest

from bot.discord.club_channel import SECONDS_BETWEEN_LOOKS
from bot.features.coach import starters
from bot.features.coach.puzzle import SECONDS_TO_FINISH
from bot.games.registry import LOOKS
from bot.ui.message import height
from games.coach.puzzle import PLAYERS
from games.coach.situation import last_position
from games.ratings import DAY
from games.record import PackedRecord
from tests.bot.club import private, read
from tests.bot.features.coach.test_puzzle import attempt, keys, offered
from tests.bot.features.settings.test_server import name_channel
from tests.bot.shortcuts import answer, id_of
from tests.loopback import ATTACH, SILENT, controls
from tests.loopback import permissions as may

HOUR = 3600
TODAY = 1_800_000_000 // DAY
"""The club's clock starts at 08:00 UTC on this day, which is 17:00 in Seoul."""


def posts(club, channel=None):
    return club.find("Today’s puzzle", channel)


async def next_day(club):
    """With the bot online throughout."""
    for _ in range(24):
        await club.wait(HOUR)


@pytest.fixture
async def in_seoul(club):
    await club.slash(club.ann, "settings timezone:Seoul", admin=True)


async def test_each_day_has_one_silent_post_with_yesterdays_solvers(club):
    await club.wait(SECONDS_BETWEEN_LOOKS)
    assert not posts(club)
    await name_channel(club)
    for _ in range(2):
        await club.wait(SECONDS_BETWEEN_LOOKS)
        await attempt(club, club.ann)
        await attempt(club, club.bo, right=False)
        await club.restart()
        await next_day(club)
    *earlier, post = posts(club)
    assert len(earlier) == 2 and post["flags"] & SILENT and post["attachments"]
    assert "yesterday by **Ann** 🔥2\n" in read(post) and "streak: 2 days" in read(post)
    assert "%" not in read(post) and len(controls(post)) == 1 and height(read(post)) <= 12
    asked = await club.press(club.cy, post, "Answer in private")
    assert "One try" in private(asked) and sorted(offered(answer(asked))) == sorted(
        await keys(club)
    )


async def test_posting_stops_after_a_week_with_no_answer_and_resumes_with_one(club):
    await name_channel(club)
    await club.wait(SECONDS_BETWEEN_LOOKS)
    for _ in range(9):
        await club.wait(DAY)
    assert len(posts(club)) == 7
    await attempt(club, club.bo, right=False)
    await club.wait(DAY)
    assert len(posts(club)) == 8


async def test_a_lost_permission_is_reported_once_and_the_post_comes_when_it_is_back(club):
    await name_channel(club)
    await club.d.deny(may.EMBED, club.channel)
    for _ in range(2):
        await club.wait(DAY)
        await club.restart()
    assert ["Embed Links" in read(dm) for dm in club.dms(club.ann)] == [True]
    assert "Embed Links" in private(await club.slash(club.bo, "settings", admin=True))
    await club.d.deny(ATTACH, club.channel)
    await club.wait(SECONDS_BETWEEN_LOOKS)
    _, post = posts(club)
    assert not post["attachments"]


async def test_a_deleted_channel_is_reported_once_and_another_can_be_named(club):
    await name_channel(club, channel=(doomed := club.d.add_channel()), locale="ko")
    await club.d.delete_channel(doomed)
    for _ in range(2):
        await club.wait(DAY)
    assert ["삭제" in read(dm) for dm in club.dms(club.ann)] == [True]
    await name_channel(club)
    assert len(posts(club)) == 1


async def test_three_mornings_in_seoul_make_a_streak_of_three(club, in_seoul):
    for day, hours in enumerate((15, 26, 22), TODAY + 1):  # at 08:00, 10:00 and 08:00
        await club.wait(hours * HOUR)
        said = await attempt(club, club.ann, day=day)
    assert "streak: 3" in said
    assert "Puzzle streak: **3**" in private(await club.slash(club.bo, "stats", member=club.ann))
    assert "2027-01-18" in private(await club.slash(club.ann, "puzzle", club.d.dm_of(club.ann)))
    elsewhere = club.d.add_channel(club.d.add_guild())
    assert "streak" not in private(await club.slash(club.bo, "stats", elsewhere, member=club.ann))


@pytest.mark.parametrize(("late", "counts"), [(60, True), (SECONDS_TO_FINISH, False)])
async def test_an_answer_begun_before_midnight_counts(club, in_seoul, late, counts):
    question = answer(await club.slash(club.ann, "puzzle"))
    assert f"<t:{int(club.wall) + 7 * HOUR}:R>" in read(question)
    await club.wait(7 * HOUR + late)
    await club.press(club.ann, question, *offered(question)[(await keys(club, TODAY))[0]])
    assert bool(await club.store.puzzles.answer_of(id_of(club.ann), TODAY)) == counts


async def test_a_date_has_one_try_in_whatever_order_servers_reach_it(club, in_seoul):
    west = club.d.add_channel(club.d.add_guild())
    await club.wait(8 * HOUR)
    await attempt(club, club.ann, day=TODAY + 1)
    assert "Solved!" in await attempt(club, club.ann, channel=west, day=TODAY)
    await club.wait(8 * HOUR)
    assert "streak: 2" in private(it := await club.slash(club.ann, "puzzle", west))
    assert "Solved!" in private(it)


async def test_a_result_is_shared_once_and_names_no_move(club):
    await attempt(club, club.ann)
    result = answer(await club.slash(club.ann, "puzzle"))
    await club.press(club.ann, result, "Share")
    assert "already" in private(await club.press(club.ann, result, "Share"))
    assert [read(m) for m in club.d.visible(club.channel)] == [
        "**Ann** · Paddock puzzle 2027-01-15 🐢 ✅"
    ]


async def test_a_new_install_has_a_puzzle_with_no_search(club, monkeypatch):
    monkeypatch.setattr("bot.features.coach.daily.find", None)
    for _ in range(4):
        assert "One try" in private(await club.slash(club.ann, "puzzle"))
        await club.wait(DAY)


def test_every_starter_is_a_legal_position_with_a_choice():
    for each in map(json.loads, starters.FILE.read_text().splitlines()):
        game = LOOKS[each["game"]].game
        record = PackedRecord(game, PLAYERS, game.options_type(**each["options"]), each["steps"])
        assert len(game.moves(last_position(record, each["seat"]).view)) >= 4
