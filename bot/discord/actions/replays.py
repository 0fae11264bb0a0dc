"""Finished games: their standings, recaps and records."""

from dataclasses import dataclass
from datetime import UTC, datetime

import discord

from bot.discord.actions.lookup import finished_game
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Message, dotted
from bot.ui.standings import record_file, record_of, standings, with_recap
from bot.words import Catalogues
from bot.worker import Worker
from games.engine import Refusal
from games.record import Record
from storage.results import Result, Results, Summary

SEARCHED = 200
LONGEST_CHOICE = 100


@dataclass(frozen=True)
class ReplayActions:
    results: Results
    looks: Looks
    catalogues: Catalogues
    worker: Worker

    async def choices(self, interaction: discord.Interaction, typed: str) -> dict[str, str]:
        """Recent games that the asker played in or could have watched: each one's key and label."""
        guild, asker = interaction.guild_id or 0, interaction.user.id
        words = self.catalogues[interaction.locale.value]
        recent = await self.results.recent(guild, SEARCHED)
        recent += await self.results.recent(guild, SEARCHED, person=asker)
        found = {}
        for game in sorted(recent, key=lambda game: -game.finished_at):
            if game.game in self.looks and (asker in game.people or _can_see(interaction, game)):
                day = f"{datetime.fromtimestamp(game.finished_at, UTC):%Y-%m-%d %H:%M} UTC"
                names = ", ".join(filter(None, game.names))
                label, key = dotted((self.looks[game.game].name(words), day, names)), f"{game.id:x}"
                if typed == key or typed.casefold().strip() in f"{label} {game.game}".casefold():
                    found[key] = label[:LONGEST_CHOICE]
        return found

    async def replay(self, ctx: InteractionContext, typed: str | None) -> None:
        """Answered in private: the game may come from a channel that others here cannot see."""
        if typed is None:
            ids = [game.id for game in await self.results.recent(ctx.guild, 1, channel=ctx.channel)]
        else:
            ids = [int(key, 16) for key in await self.choices(ctx.interaction, typed)]
        finished = await self.results.get(ctx.guild, ids[0]) if ids else None
        if finished is None:
            raise Refusal(
                CommandReason.NO_REPLAY if typed is None else CommandReason.NO_SUCH_REPLAY
            )
        look = self.looks[finished.result.game]
        record = self._attachable_record(ctx, finished.result)
        file = record_file(finished.result, record)
        message = standings(finished, look, ctx.words)._replace(file=file)
        if await ctx.reply.private(message) and (
            recap := await self.worker.run(look.recap, record)
        ):
            await ctx.reply.update(with_recap(message, recap, ctx.words))

    async def record(self, ctx: InteractionContext, control: Control) -> None:
        result = (await finished_game(ctx, self.results, control.table)).result
        file = record_file(result, self._attachable_record(ctx, result))
        await ctx.reply.private(Message(ctx.words("record-note"), file=file))

    def _attachable_record(self, ctx: InteractionContext, result: Result) -> Record:
        if not ctx.reply.pictures:
            raise Refusal(CommandReason.CANNOT_ATTACH)
        return record_of(result, self.looks[result.game].game, ctx.words)


def _can_see(interaction: discord.Interaction, game: Summary) -> bool:
    if interaction.channel_id in (game.channel, game.audience):
        return True
    channel = interaction.guild and interaction.guild.get_channel(game.audience)
    member = interaction.user
    if not channel or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel
