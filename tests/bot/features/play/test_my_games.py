import re

from bot.features.play.my_games import PAGE
from storage.people import Alerts
from tests.bot.club import control_of, private, read
from tests.bot.shortcuts import answer, id_of
from tests.loopback import links


def channels(text):
    return re.findall(r"discord\.com/channels/\d+/(\d+)", text)


async def running(club, line, due, guild=None):
    """Ann and Bo's table in a new channel, with `due` to move."""
    channel = club.d.add_channel(*filter(None, [guild]))
    await club.begin(line, club.bo, channel=channel)
    if await club.due(channel) is not due:
        await club.move(channel)
    return channel


async def test_tables_waiting_on_me_come_first_each_with_its_deadline(club):
    theirs = await running(club, "camelup start clock:30", club.bo)
    slow = await running(club, "camelup start clock:86400", club.ann)
    quick = await running(club, "camelup start clock:90", club.ann)
    await club.slash(club.ann, "royalturtle start")
    await club.restart()
    for place in (club.channel, club.d.dm_of(club.ann)):
        text = private(await club.slash(club.ann, "games", place))
        assert channels(text) == [quick, slow, theirs, club.channel]
        ends = [int(at) - club.wall for at in re.findall(r"<t:(\d+):R>", text)]
        assert ends == [90, 86400, 30, 3600]
        assert text.count("Your turn") == 2


async def test_a_table_that_i_only_watch_or_have_left_is_not_mine(club):
    await club.begin("camelup start", club.bo)
    await club.slash(club.bo, "camelup leave")
    for who in (club.bo, club.cy):
        assert "You are at no table" in private(await club.slash(who, "games"))
    assert await club.store.people.get(id_of(club.cy)) is None


async def test_many_tables_are_on_pages(club):
    opened = [club.d.add_channel() for _ in range(PAGE + 2)]
    for channel in opened:
        await club.slash(club.ann, "camelup start", channel)
    first = answer(await club.slash(club.ann, "games"))
    listed = channels(read(first))
    assert listed + channels(private(await club.press(club.ann, first, "Next"))) == opened


async def test_alerts_are_chosen_once_by_command_or_from_the_menu(club):
    panel = answer(await club.slash(club.ann, "games alerts:none", club.d.dm_of(club.ann)))
    assert (await club.store.people.get(id_of(club.ann))).alerts is Alerts.NONE
    await club.restart()
    panel = answer(await club.press(club.ann, panel, "How you hear", "dm"))
    assert (await club.store.people.get(id_of(club.ann))).alerts is Alerts.DM
    options = control_of(panel, "How you hear")["options"]
    assert [option["value"] for option in options if option.get("default")] == ["dm"]


async def test_help_in_a_dm_offers_the_invite_link_and_in_a_server_it_does_not(club):
    [link] = links(answer(await club.slash(club.ann, "help", club.d.dm_of(club.ann))))
    assert "oauth2/authorize" in str(link)
    assert "scope=bot+applications.commands" in str(link)
    here = answer(await club.slash(club.ann, "help"))
    assert not links(here)
    assert "You are at no table" in private(await club.press(club.ann, here, "My games"))


async def test_help_names_every_command_that_a_player_can_type(club):
    for locale in ("en-US", "ko"):
        text = private(await club.slash(club.ann, "help", locale=locale))
        unnamed = {c["name"] for c in club.d.commands if f"`/{c['name']}" not in text}
        assert unnamed == {"help", "unlist"}


async def test_a_server_lists_the_lobbies_that_i_can_see_and_could_join(club):
    hidden = club.d.add_channel(private_to=[club.ann])
    elsewhere, open_to_all = club.d.add_channel(club.d.add_guild()), club.d.add_channel()
    for channel in (hidden, elsewhere, open_to_all):
        await club.slash(club.ann, "camelup start", channel)
    await running(club, "camelup start", club.ann)
    await club.restart()
    text = private(await club.slash(club.cy, "games"))
    assert channels(text.partition("Open to join")[2]) == channels(text) == [open_to_all]
    assert not channels(private(await club.slash(club.cy, "games", club.d.dm_of(club.cy))))


async def test_my_tournaments_are_listed_anywhere_and_sign_ups_where_i_can_see_them(club):
    hidden = club.d.add_channel(private_to=[club.ann, club.bo])
    for channel in (club.channel, hidden):
        await club.slash(club.ann, "tournament start camelup", channel)
    await club.slash(club.bo, "tournament join", hidden)
    assert channels(private(await club.slash(club.cy, "games"))) == [club.channel]
    own, _, others = private(await club.slash(club.bo, "games")).partition("Open to join")
    assert (channels(own), channels(others)) == ([hidden], [club.channel])
    in_dm = private(await club.slash(club.bo, "games", club.d.dm_of(club.bo)))
    assert channels(in_dm) == [hidden] and "Camel Up tournament" in in_dm
