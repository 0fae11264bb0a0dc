"""Finished games: their results, recaps and records."""

from datetime import UTC, datetime
from enum import auto

import discord

from bot.discord.context import CommandReason, Context
from bot.discord.lookup import can_see, finished_game
from bot.discord.runtime import Runtime
from bot.discord.transport.uploads import UploadReason
from bot.ui.message import Message, dotted
from bot.ui.result import record_file, record_of, standings, with_recap
from games.engine import Reason, Refusal
from games.record import Record
from storage.members import NO_SERVER
from storage.results import Result

SEARCHED = 200
LONGEST_CHOICE = 100


class ReplayReason(Reason):
    NO_REPLAY = auto()


async def suggest(runtime: Runtime, interaction: discord.Interaction, typed: str) -> dict[str, str]:
    """Recent games that the asker played in or could have watched: each one's key and label."""
    guild, asker = interaction.guild_id or NO_SERVER, interaction.user.id
    words = runtime.catalogues[interaction.locale.value]
    recent = await runtime.store.results.recent(guild, SEARCHED, person=asker)
    if guild != NO_SERVER:
        recent += await runtime.store.results.recent(guild, SEARCHED)
    found = {}
    for game in sorted(recent, key=lambda game: -game.finished_at):
        may_see = asker in game.people or can_see(interaction, game.channel, game.audience)
        if may_see and game.game in runtime.looks:
            day = f"{datetime.fromtimestamp(game.finished_at, UTC):%Y-%m-%d %H:%M} UTC"
            names = ", ".join(filter(None, game.names))
            label, key = dotted((runtime.looks[game.game].name(words), day, names)), f"{game.id:x}"
            if typed == key or typed.casefold().strip() in f"{label} {game.game}".casefold():
                found[key] = label[:LONGEST_CHOICE]
    return found


async def replay(ctx: Context, game: str | None = None) -> None:
    """Answered in private: the game may come from a channel that others here cannot see."""
    results = ctx.runtime.store.results
    if game is None:
        here = {"channel": ctx.channel} if ctx.in_server else {"person": ctx.who.id}
        ids = [each.id for each in await results.recent(ctx.home, 1, **here)]
    else:
        ids = [int(key, 16) for key in await suggest(ctx.runtime, ctx.interaction, game)]
    finished = await results.get(ctx.home, ids[0]) if ids else None
    if finished is None:
        raise Refusal(ReplayReason.NO_REPLAY if game is None else CommandReason.NO_SUCH_REPLAY)
    look = ctx.runtime.looks[finished.result.game]
    record = _attachable_record(ctx, finished.result)
    file = record_file(finished.result, record)
    message = standings(finished, look, ctx.words)._replace(file=file)
    if await ctx.reply.private(message) and (
        recap := await ctx.runtime.worker.run(look.recap, record)
    ):
        await ctx.reply.update(with_recap(message, recap, ctx.words))


async def record(ctx: Context) -> None:
    result = (await finished_game(ctx, ctx.control.table)).result
    file = record_file(result, _attachable_record(ctx, result))
    await ctx.reply.private(Message(ctx.words("record-note"), file=file))


def _attachable_record(ctx: Context, result: Result) -> Record:
    if not ctx.reply.pictures:
        raise Refusal(UploadReason.CANNOT_ATTACH)
    return record_of(result, ctx.runtime.looks[result.game].game, ctx.words)
