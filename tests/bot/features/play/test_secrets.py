"""Two games that differ only in a secret look the same to the channel and to the log."""

import logging
import re

from tests.bot.club import read, typed
from tests.bot.shortcuts import answer, id_of
from tests.loopback import text_of


async def twins(club, game, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    channels = club.channel, club.d.add_channel()
    for channel in channels:
        club.rng.seed(1)
        await club.begin(f"{game} start", club.bo, channel=channel)
    return channels


def public(club, channel):
    """Every version of every public message, without the ids that tell tables apart."""
    return [
        (re.sub(r":[0-9a-f]{13}:|\d{17,}", "", text_of(m)), m["files"], m.get("typed"))
        for m in club.d.history
        if m["channel_id"] == channel
    ]


async def test_a_prediction_typed_or_pressed_shows_nothing_of_its_camel(club, caplog):
    channels = await twins(club, "camelup", caplog)
    for channel, camel in zip(channels, ("blue", "white"), strict=True):
        club.rng.seed(2)
        first = await club.due(channel)
        await club.slash(first, f"camelup predict {camel} winner", channel)
        second = await club.due(channel)
        panel = answer(await club.press(second, club.board(channel), "Predict"))
        await club.press(second, panel, f"{camel.title()} last")
        assert f"{camel.title()} wins" in read(club.dms(first)[-1])
        assert f"{camel.title()} comes last" in read(club.dms(second)[-1])
        await club.slash(first, f"camelup predict {camel} loser", channel)
        await club.press(first, club.board(channel), "My cards")
        for _ in range(6):
            await club.move(channel)

    assert club.payouts() and public(club, channels[0]) == public(club, channels[1])
    assert not re.search("blue|white", caplog.text, re.IGNORECASE)


async def test_an_extra_bet_shows_nothing_of_its_animal(club, caplog):
    channels = await twins(club, "royalturtle", caplog)

    async def moves(channel):
        who, table = await club.due(channel), await club.table(channel)
        view = table.play.view(table.player(id_of(who)))
        return [typed(table, move) for move in table.game.moves(view)]

    for channel, choice in zip(channels, (0, -1), strict=True):
        for _ in range(2):
            await club.slash(await club.due(channel), (await moves(channel))[choice], channel)
    for turn in range(6):
        line = min(set(await moves(channels[0])) & set(await moves(channels[1])))
        for channel in channels:
            club.rng.seed(turn)
            await club.slash(await club.due(channel), line, channel)

    one, other = [await club.table(channel) for channel in channels]
    assert one.play.secrets != other.play.secrets
    assert public(club, channels[0]) == public(club, channels[1])
    assert not re.search("turtle|rabbit|duck|sheep", caplog.text, re.IGNORECASE)
