"""A server's time zone and club channel."""

import pytest

from tests.bot.club import private, read
from tests.bot.features.settings.test_privacy import NAME, erase, traces
from tests.bot.shortcuts import answer
from tests.loopback import GUILD
from tests.loopback import permissions as may


async def name_channel(club, who=None, channel=None, **extra):
    who = who or club.ann
    panel = answer(await club.slash(who, "settings", channel, admin=True, **extra))
    label = "이 채널에" if extra else "Post in this channel"
    return await club.press(who, panel, label, admin=True, **extra)


@pytest.mark.parametrize("typed", ["Asia/Seoul", "asia/seoul", "seoul", "KST", "한국", "서울"])
async def test_a_zone_is_known_by_its_names(club, typed):
    assert "UTC (08:00)" in private(await club.slash(club.ann, "settings", admin=True))
    said = private(await club.slash(club.ann, "settings", timezone=typed, admin=True))
    assert "Asia/Seoul (17:00)" in said


@pytest.mark.parametrize("typed", ["Mars", "Asia", "Etc/GMT+9", "CST", " "])
async def test_an_unknown_zone_changes_nothing(club, typed):
    it = await club.slash(club.ann, "settings clock:30", timezone=typed, admin=True)
    assert "don’t know that time zone" in private(it)
    assert (await club.store.servers.settings(int(GUILD))).clock is None


@pytest.mark.parametrize(
    ("typed", "first"), [("", "UTC"), ("서", "Asia/Seoul"), ("new y", "America/New_York")]
)
async def test_zones_are_suggested(club, typed, first):
    choices = await club.d.autocomplete(club.ann, club.channel, "settings", timezone=typed)
    assert choices[0]["value"] == first


async def test_a_channel_in_which_the_bot_cannot_post_is_refused(club):
    await club.d.deny(may.EMBED, club.channel)
    assert "can’t post there" in private(await name_channel(club))
    assert not await club.store.club_channels.all()


async def test_only_a_manager_can_name_or_clear_the_channel(club):
    panel = (await name_channel(club)).source
    assert f"<#{club.channel}>" in read(panel)
    await club.press(club.ann, panel, "Stop posting")
    assert await club.store.club_channels.all()
    await club.press(club.ann, panel, "Stop posting", admin=True)
    assert not await club.store.club_channels.all()


async def test_the_channel_outlasts_the_erasure_of_whoever_named_it(club):
    zeb = club.d.add_user(NAME)
    await name_channel(club, zeb)
    copy = await club.store.privacy.export(int(zeb["id"]))
    assert copy["club_channels_named"][0]["channel"] == club.channel
    await erase(club, zeb)
    assert not traces(club, zeb) and await club.store.club_channels.all()


async def test_the_option_names_another_channel(club):
    other = club.d.add_channel()
    assert f"<#{other}>" in private(
        await club.slash(club.ann, f"settings channel:{other}", admin=True)
    )
    assert [each.channel for each in await club.store.club_channels.all()] == [int(other)]
