"""Asking to be called to a server's lobbies, and the host's call."""

from bot.discord.limits import LOBBY_CALLS
from tests.bot.club import control_of, private, read
from tests.bot.shortcuts import answer, id_of
from tests.loopback import GUILD, controls, links

MENU = "Be called"


async def ask(club, who, choice, channel=None):
    panel = answer(await club.slash(who, "games", channel))
    return answer(await club.press(who, panel, MENU, choice))


async def call(club, game="camelup", channel=None):
    channel = channel or club.d.add_channel()
    await club.slash(club.ann, f"{game} start", channel)
    await club.press(club.ann, club.board(channel), "Call players")
    return {person for m in club.find("looking for players", channel) for person in m["notified"]}


async def test_a_call_reaches_those_who_asked_for_that_game_until_they_stop(club):
    panel = await ask(club, club.bo, "all")
    assert [o["value"] for o in control_of(panel, MENU)["options"] if o.get("default")] == ["all"]
    await ask(club, club.cy, "royalturtle")
    await ask(club, club.ann, "all")
    await club.restart()
    assert await call(club) == {club.bo["id"]}
    await ask(club, club.bo, "none")
    assert await call(club, "royalturtle") == {club.cy["id"]}


async def test_only_the_hosts_press_calls_and_only_once(club):
    await ask(club, club.bo, "camelup")
    await club.slash(club.ann, "camelup start")
    await club.slash(club.cy, "camelup join")
    button = control_of(club.board(), "Call players")
    assert "Only the host" in private(await club.press(club.cy, club.board(), button))
    assert not club.d.notifications(club.bo)
    assert "calling 1 person" in private(await club.press(club.ann, club.board(), button))
    assert "called for players already" in private(await club.press(club.ann, club.board(), button))
    assert len(club.d.notifications(club.bo)) == 1 and button not in controls(club.board())


async def test_a_call_comes_as_each_person_wants_their_alerts_and_only_so_often(club):
    for who, way in ((club.bo, "dm"), (club.cy, "none")):
        await ask(club, who, "all")
        await club.slash(who, f"games alerts:{way}", locale="ko")
    for _ in range(LOBBY_CALLS.most + 1):
        assert not await call(club)
    assert len(club.dms(club.bo)) == LOBBY_CALLS.most and not club.d.notifications(club.cy)
    assert "**Club**" in read(club.dms(club.bo)[0])
    assert "찾고 있어요" in read(club.dms(club.bo)[0]) and links(club.dms(club.bo)[0])


async def test_nobody_is_called_from_another_server_or_to_where_they_cannot_go(club):
    di, ed = club.d.add_user("Di"), club.d.add_user("Ed")
    for who in (club.bo, club.cy, di):
        await ask(club, who, "all")
    await ask(club, ed, "all", club.d.add_channel(club.d.add_guild()))
    club.d.leave(di)
    hidden = club.d.add_channel(private_to=[club.ann, club.bo, di, ed])
    assert await call(club, channel=hidden) == {club.bo["id"]}


async def test_someone_who_is_called_alone_is_called_in_their_language(club):
    await ask(club, club.bo, "all")
    await club.slash(club.bo, "help", locale="ko")
    await call(club, channel=club.channel)
    assert [m["notified"] for m in club.find("찾고 있어요")] == [[club.bo["id"]]]


async def test_with_nobody_to_call_the_host_is_told_how_and_may_try_later(club):
    await club.slash(club.ann, "camelup start")
    assert "`/games`" in private(await club.press(club.ann, club.board(), "Call players"))
    assert control_of(club.board(), "Call players")


async def test_the_wish_to_be_called_is_in_the_copy_and_goes_with_an_erasure(club):
    await ask(club, club.bo, "camelup")
    [server] = (await club.store.privacy.export(id_of(club.bo)))["servers"]
    assert (server["id"], server["called_for"]) == (GUILD, ["camelup"])
    await club.store.privacy.erase_person(id_of(club.bo), club.wall)
    assert not await club.store.people.called_for(int(GUILD))
