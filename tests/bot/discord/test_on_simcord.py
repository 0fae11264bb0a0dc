"""Whole games on simcord, a Discord that someone else wrote, which checks our own loopback."""

import logging
from contextlib import asynccontextmanager
from contextvars import copy_context
from random import Random
from unittest.mock import patch

import pytest
import simcord

from bot.cli.serve import bot_maker
from bot.clock import Clock
from bot.discord.transport.rate_limits import RateLimits
from bot.features.tournaments.rounds import BREAK_SECONDS
from bot.tables import deadlines
from bot.timers import Background
from storage.store import Store
from tests.bot.club import catalogues, without_waits


class Players:
    """They know only what simcord shows them. Each method returns once the bot has caught up."""

    def __init__(self, store):
        self.wall, self.rng = 1_800_000_000.0, Random(0)
        clock = Clock(lambda: self.wall)
        self.bot = bot_maker(catalogues())(store, RateLimits(), clock=clock, rng=self.rng)
        self.env = simcord.Env(self.bot, shard_count=1, settle_timeout=30)
        self._open_runtime, self.bot.runtime.open = self.bot.runtime.open, self._open

    async def _open(self):
        """simcord waits for each task that began in the bot's context, unless it never ends."""
        self._context, start = copy_context(), Background.start

        def start_loop(background, work):
            return start(background, self.env.external_wait(work, reason="it runs for good"))

        with patch.object(Background, "start", start_loop):
            await self._open_runtime()

    async def gather(self, count):
        env = self.env
        for look in self.bot.runtime.looks.values():
            look.warm()  # simcord gives a start five seconds, too few to paint on a busy machine
        await env.start()
        guild = env.create_guild()
        self.channel = guild.create_text_channel("games")
        self.people = [guild.add_member(env.create_user(f"Player{n}")) for n in range(count)]
        await env.settle()

    async def wait(self, seconds):
        self.wall += seconds
        self._context.run(self.bot.runtime.timers.tick)
        await self.env.settle()

    async def begin(self, command, **options):
        host, *guests = self.people
        await host.slash(self.channel, f"{command} start", **options)
        for who in self.people if command == "tournament" else guests:
            await who.slash(self.channel, f"{command} join")
        await host.slash(self.channel, f"{command} begin")
        await self.wait(1)

    async def play(self, channel):
        """Presses a move's button at a time, on the board or in a DM, until there is a result."""
        for _ in range(400):
            if titled(channel, "· Result"):
                return
            if table_id := self.bot.runtime.tables.at(channel.id):
                table = await self.bot.runtime.tables.get(table_id)
                if seats := deadlines.awaited(table):
                    [who] = (p for p in self.people if p.id == table.seats[seats[0]].person)
                    await self._move(who, channel)
            await self.wait(deadlines.PACE + 0.01)
        raise AssertionError("the game never ended")

    async def _move(self, who, channel):
        for presser, place in ((who, channel), (who.user, who.user.dm_channel)):
            for message in place.history():
                if moves := moves_on(message):
                    pressed = await presser.click(message, custom_id=moves[0])
                    assert pressed.acknowledged
                    return
        raise AssertionError(f"{who.name} is offered no move")


def moves_on(message):
    controls = (control for row in message.components for control in row.children)
    return [c.custom_id for c in controls if (c.custom_id or "").startswith("move:")]


def titled(channel, words):
    return [m for m in channel.history() if m.embeds and words in (m.embeds[0].title or "")]


@pytest.fixture
def playing(tmp_path, caplog):
    @asynccontextmanager
    async def playing(count):
        store = await Store.open(tmp_path / "games.db")
        # simcord holds timers back while it waits for the bot, so the pacer must never sleep.
        with without_waits({"BURST": 1e9, "GIVE_WAY_SECONDS": 0}):
            players = Players(store)
            try:
                await players.gather(count)
                yield players
                players.env.raise_errors()
            finally:
                await players.bot.close()
                await players.env.shutdown()
                await store.close()
        assert not [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING]

    return playing


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
async def test_a_game_is_played_to_its_result(playing, game):
    async with playing(2) as players:
        await players.begin(game, computers=1)
        await players.play(players.channel)
        await players.wait(1)
        [result] = titled(players.channel, "· Result")
        assert all(who.name in result.embeds[0].description for who in players.people)
        assert result.embeds[-1].image.url.partition("?")[0].endswith(".gif")
        assert not any(map(moves_on, players.channel.history()))


async def test_a_tournament_is_played_to_its_final_standings(playing):
    async with playing(4) as players:
        await players.begin("tournament", game="royalturtle", rounds=2)
        for _ in range(10):
            for thread in players.channel.threads:
                await players.play(thread)
            await players.wait(BREAK_SECONDS)
        [final] = titled(players.channel, "Final standings")
        assert len(players.channel.threads) > 1
        assert all(who.name in final.embeds[0].description for who in players.people)
