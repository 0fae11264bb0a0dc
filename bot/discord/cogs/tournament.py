"""/tournament, and what the gateway says of a tournament's channel and card."""

from contextlib import suppress
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.discord.cogs.choices import Seconds, with_options
from bot.discord.routes import Routes
from bot.discord.runtime import Runtime
from bot.tournaments import entries
from bot.tournaments.rounds import note_lock
from bot.tournaments.tournament import DEFAULT_ROUNDS, MOST_ROUNDS, Stage
from bot.ui.tournaments.options import start_options
from games.engine import Refusal

listener = commands.Cog.listener


class TournamentCog(commands.GroupCog, name="tournament"):
    def __init__(self, routes: Routes, runtime: Runtime) -> None:
        self._run = routes.run
        self._actions = routes.tournaments
        self._service = runtime.tournaments
        self._runner = runtime.tournament_sync

        async def start(
            interaction: Interaction,
            /,
            game: str,
            rounds: Range[int, 1, MOST_ROUNDS] = DEFAULT_ROUNDS,
            clock: Seconds | None = None,
            **chosen: Any,
        ) -> None:
            given = {name: value for name, value in chosen.items() if value is not None}
            await routes.run(interaction, routes.tournaments.start, game, rounds, clock, given)

        offered = start_options(runtime.looks)
        options = (each.option._replace(name=name) for name, each in offered.items())
        assert self.app_command is not None
        self.app_command.command()(with_options(start, options))

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        await self._run(interaction, self._actions.join)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await self._run(interaction, self._actions.leave)

    @app_commands.command()
    async def begin(self, interaction: Interaction) -> None:
        await self._run(interaction, self._actions.begin)

    @app_commands.command()
    async def standings(self, interaction: Interaction) -> None:
        await self._run(interaction, self._actions.standings, 0)

    @app_commands.command()
    async def stop(self, interaction: Interaction) -> None:
        await self._run(interaction, self._actions.stop, False)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._runner.note_deleted(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._runner.note_deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        is_locked = event.data["thread_metadata"].get("locked", False)
        if tournament := self._service.at(event.parent_id):
            with suppress(Refusal):
                await self._service.change(tournament.id, note_lock, event.thread_id, is_locked)

    @listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        for tournament in self._service.holding(user.id):
            if tournament.guild == guild.id:
                with suppress(Refusal):
                    await self._service.change(tournament.id, entries.remove, user.id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if tournament := self._service.at(channel.id):
            await self._service.close(tournament.id, Stage.GONE)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._service.delete_in_server(guild.id)
