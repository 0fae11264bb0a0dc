"""Leaving, being kicked, and voting to stop."""

from bot.tables import deadlines
from tests.bot.club import private, read
from tests.loopback import MANAGE_MESSAGES


async def test_a_lobbys_host_removes_any_seat_and_nobody_else_does(club):
    await club.slash(club.ann, "camelup start computers:1")
    await club.slash(club.bo, "camelup join")
    assert "Only the host" in private(await club.slash(club.bo, "camelup kick", member=club.ann))
    await club.slash(club.ann, "camelup kick", member=club.bo)
    await club.press(club.ann, club.board(), "Remove computer")
    assert (await club.table()).names == ("Ann",)
    assert "were removed" in private(await club.slash(club.bo, "camelup join"))


async def test_in_a_running_game_only_a_moderator_kicks_and_the_seat_is_not_given_back(club):
    await club.begin("royalturtle start", club.bo)
    refused = await club.slash(club.ann, "royalturtle kick", member=club.bo)
    assert "Manage Messages" in private(refused)
    await club.slash(club.cy, "royalturtle kick", member=club.bo, permissions=MANAGE_MESSAGES)
    for line in ("join", "hand", "bet duck", "stop"):
        assert "were removed" in private(await club.slash(club.bo, f"royalturtle {line}"))
    assert "no longer in use" in read(club.dms(club.bo)[0])
    await club.finish()
    assert club.find("sat in for someone who never moved")


async def test_someone_who_left_is_played_for_and_may_take_the_seat_back(club):
    await club.begin("camelup start", club.bo)
    leaver = await club.due()
    await club.slash(leaver, "camelup leave")
    await club.wait(deadlines.PACE + 0.01)
    assert await club.due() is not leaver
    assert "Welcome back" in private(await club.slash(leaver, "camelup join"))
    await club.move(kind="bet")
    assert await club.due() is leaver


async def test_computers_never_play_on_with_no_person_left(club):
    await club.begin("camelup start computers:2")
    await club.slash(club.ann, "camelup leave")
    assert club.find("closed with no result")
    assert not await club.table()


async def test_stopping_takes_over_half_of_the_people(club):
    await club.begin("camelup start", club.bo, club.cy, club.d.add_user("Di"))
    await club.slash(club.ann, "camelup stop")
    assert "voted already" in private(await club.slash(club.ann, "camelup stop"))
    await club.slash(club.bo, "camelup stop")
    assert "2 of the 3" in read(club.board())
    await club.slash(club.cy, "camelup stop")
    assert not await club.table()


async def test_votes_already_cast_carry_when_someone_leaves(club):
    await club.begin("camelup start", club.bo, club.cy, club.d.add_user("Di"))
    for who in (club.ann, club.bo):
        await club.slash(who, "camelup stop")
    await club.slash(club.cy, "camelup leave")
    assert not await club.table()
