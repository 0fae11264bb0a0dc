"""Finished games: their standings, recaps and records."""

from datetime import UTC, datetime

import discord

from bot.actions.call import Call
from bot.actions.reasons import Denied
from bot.ui.controls import Control
from bot.ui.message import Message, dotted
from bot.ui.standings import record_file, record_of, standings, with_recap
from bot.venue import Venue
from games.engine import Refusal
from games.record import Record
from storage.results import Result, Summary

SEARCHED = 200
LONGEST_CHOICE = 100


async def choices(venue: Venue, interaction: discord.Interaction, typed: str) -> dict[str, str]:
    """Recent games that the asker played in or could have watched: each one's key and label."""
    guild, asker = interaction.guild_id or 0, interaction.user.id
    words = venue.catalogues[interaction.locale.value]
    recent = await venue.store.results.recent(guild, SEARCHED)
    recent += await venue.store.results.recent(guild, SEARCHED, person=asker)
    found = {}
    for game in sorted(recent, key=lambda game: -game.finished_at):
        if game.game in venue.looks and (asker in game.people or _can_see(interaction, game)):
            day = f"{datetime.fromtimestamp(game.finished_at, UTC):%Y-%m-%d %H:%M} UTC"
            names = ", ".join(filter(None, game.names))
            label, key = dotted((venue.looks[game.game].name(words), day, names)), f"{game.id:x}"
            if typed == key or typed.casefold().strip() in f"{label} {game.game}".casefold():
                found[key] = label[:LONGEST_CHOICE]
    return found


async def replay(call: Call, typed: str | None) -> None:
    """Answered in private, since the game may come from a channel that others here cannot see."""
    results = call.store.results
    if typed is None:
        ids = [game.id for game in await results.recent(call.guild, 1, channel=call.channel)]
    else:
        ids = [int(key, 16) for key in await choices(call.venue, call.interaction, typed)]
    finished = await results.get(call.guild, ids[0]) if ids else None
    if finished is None:
        raise Refusal(Denied.NO_REPLAY if typed is None else Denied.NO_SUCH_REPLAY)
    look = call.look(finished.result.game)
    record = _attachable_record(call, finished.result)
    file = record_file(finished.result, record)
    message = standings(finished, look, call.words)._replace(file=file)
    if await call.reply.private(message) and (
        recap := await call.venue.painter.run(look.recap, record)
    ):
        await call.reply.update(with_recap(message, recap, call.words))


async def record(call: Call, control: Control) -> None:
    result = (await call.finished_game(control.table)).result
    file = record_file(result, _attachable_record(call, result))
    await call.reply.private(Message(call.words("record-note"), file=file))


def _attachable_record(call: Call, result: Result) -> Record:
    if not call.reply.pictures:
        raise Refusal(Denied.CANNOT_ATTACH)
    return record_of(result, call.look(result.game).game, call.words)


def _can_see(interaction: discord.Interaction, game: Summary) -> bool:
    if interaction.channel_id in (game.channel, game.audience):
        return True
    channel = interaction.guild and interaction.guild.get_channel(game.audience)
    member = interaction.user
    if not channel or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel
