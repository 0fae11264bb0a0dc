"""/tournament and its card's buttons, and what the gateway says of a tournament's channel."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TypeAlias

import discord
from discord.app_commands import Range, Transform
from discord.ext import commands

from bot.discord.client import Paddock
from bot.discord.context import Action, Context
from bot.discord.limits import NEW_TIMES
from bot.discord.slash import OneOf, OptionExtras, Seconds, slash
from bot.discord.sync.runner import SyncRunner
from bot.features.tournaments import card, entries, pages, rounds, schedule, standings
from bot.features.tournaments.director import Director
from bot.features.tournaments.listing import listings
from bot.features.tournaments.options import start_options
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.sync import TournamentSync
from bot.features.tournaments.tournament import (
    DEFAULT_ROUNDS,
    MOST_ROUNDS,
    Entrant,
    Stage,
    Tournament,
    TournamentReason,
    Vote,
)
from bot.features.tournaments.when import read_when
from bot.tables import seating
from bot.tables.table import OptionValue, TableReason
from bot.text import plain
from bot.ui.message import Message, lines
from bot.ui.notices import PICTURES
from bot.ui.start_request import StartRequest
from games.engine import Refusal
from storage.servers import ServerSettings

listener = commands.Cog.listener
SECONDS_BETWEEN_PROGRESS = 20
"""How often the card is edited for the moves at its tables."""
Repeat: TypeAlias = Transform[str, OneOf(["weekly"])]


async def setup(bot: Paddock) -> None:
    runtime, cog = bot.runtime, TournamentCog(bot)
    await bot.add_cog(cog)
    bot.controls[pages.VERB] = cog.pressed
    runtime.services.insert(0, cog.service)
    runtime.listings.append(partial(listings, cog.service, runtime.looks))
    runtime.stakes.append(cog.director.has_stake)
    runtime.tables.listeners += (cog.director.note_table, cog.note_progress)
    cog.service.listeners += (cog.sync.request, cog.director.note_tournament)
    await cog.service.restore(runtime.looks)
    runtime.timers.soon(runtime.clock, cog.resume)


class TournamentCog(commands.GroupCog, name="tournament"):
    def __init__(self, bot: Paddock) -> None:
        self._runtime = runtime = bot.runtime
        self.service = TournamentService(runtime.store.tournaments, runtime.clock, runtime.timers)
        self.sync = SyncRunner[Tournament, TournamentSync](
            self.service,
            partial(TournamentSync, bot, self.service),
            self.service.lose_channel,
            self._shown,
            runtime.clock,
            runtime.timers,
            runtime.background,
        )
        self.director = Director(
            runtime, self.service, lambda each, index: self.sync.of(each).make_thread(each, index)
        )
        offered = start_options(runtime.looks)
        extras = {name: OptionExtras(o.labels, o.description) for name, o in offered.items()}
        extras["game"] = OptionExtras(runtime.looks.titles)
        options = [each.option._replace(name=name) for name, each in offered.items()]
        assert self.app_command is not None
        self.app_command.add_command(
            slash(runtime, self.start, game_options=options, extras=extras)
        )
        actions = self.join, self.leave, self.begin, self.move, self.standings, self.stop, self.kick
        for action in actions:
            self.app_command.add_command(slash(runtime, action))

    async def resume(self) -> None:
        """Takes up every stored tournament where it stood."""
        for tournament_id in self.service.ids():
            self.sync.request(tournament_id)
            self.director.note_tournament(tournament_id, is_restart=True)

    def note_progress(self, table_id: int) -> None:
        table = self._runtime.tables.in_memory(table_id)
        if table and table.due_by and (tournament := self.director.tournament_at(table_id)):
            # To a fixed beat, or each move would put the edit off again.
            self.sync.request_at(
                tournament.id, -self._runtime.clock.steady() % SECONDS_BETWEEN_PROGRESS
            )

    async def start(
        self,
        ctx: Context,
        /,
        game: str,
        rounds: Range[int, 1, MOST_ROUNDS] = DEFAULT_ROUNDS,
        clock: Seconds | None = None,
        name: Range[str, 1, 60] = "",
        when: Range[str, 1, 100] = "",
        repeat: Repeat | None = None,
        final: bool = False,
        **chosen: OptionValue,
    ) -> None:
        runtime, channel = self._runtime, ctx.interaction.channel
        look = runtime.looks[game]
        ctx.require_place(for_threads=True)
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            raise Refusal(TournamentReason.TOURNAMENT_NEEDS_THREADS)
        request = StartRequest(game=game, clock=clock, options=_options(ctx, game, chosen))
        request.check(look)
        server = await runtime.store.servers.settings(ctx.guild)
        if repeat and not when:
            raise Refusal(TournamentReason.REPEAT_NEEDS_WHEN)
        tournament = Tournament(
            id=self.service.new_id(),
            guild=ctx.guild,
            channel=ctx.channel,
            game=game,
            language=runtime.catalogues[server.language or ctx.words.language].language,
            setup=request.setup(look, server),
            round_count=rounds,
            organiser=Entrant(person=ctx.who.id, name=ctx.who.name),
            since=runtime.clock.of(ctx.guild).now(),
            name=plain(name),
            has_final=final,
        )
        if when:
            at = await asyncio.to_thread(read_when, when, runtime.clock.wall(), server.zone)
            weekly = schedule.weekly_at(at, server.zone, tournament.id) if repeat else None
            tournament = tournament.but(weekly=weekly)
            tournament = schedule.set_time(tournament, tournament.since, runtime.clock.wall(), at)
        if self.service.is_kept_for_next_week(ctx.channel):
            raise Refusal(TournamentReason.TOURNAMENT_HERE)
        await self.service.open(tournament)
        await self._enrol(ctx)
        warning = ctx.words("tournament-no-pictures") if PICTURES in ctx.lacks else ""
        time = _time_set(ctx, tournament, server)
        await ctx.say(lines(ctx.words("tournament-started"), time, warning))

    async def move(
        self, ctx: Context, when: Range[str, 1, 100], repeat: Repeat | None = None
    ) -> None:
        tournament, runtime = self._find(ctx), self._runtime
        server = await runtime.store.servers.settings(ctx.guild)
        at = await asyncio.to_thread(read_when, when, runtime.clock.wall(), server.zone)
        league = tournament.weekly.league if tournament.weekly else tournament.id
        weekly = schedule.weekly_at(at, server.zone, league) if repeat else None
        if not runtime.limiter.allows(NEW_TIMES, tournament.id):
            raise Refusal(TournamentReason.MOVED_TOO_OFTEN)
        asked = ctx.who, runtime.clock.wall(), at, weekly
        moved = await self.service.change(tournament.id, entries.move, *asked)
        await self._enrol(ctx)
        if moved.players:
            runtime.limiter.take(NEW_TIMES, tournament.id)
        only_once = ctx.words("tournament-moved-once") if moved.weekly and not repeat else ""
        await ctx.say(lines(_time_set(ctx, moved, server), only_once))

    async def pressed(self, ctx: Context) -> None:
        actions: dict[str, Action] = {
            "join": self.join,
            "check_in": self.check_in,
            "leave": self.leave,
            "begin": self.begin,
            **dict.fromkeys(("stop", "confirmed", "skip"), self.stop),
            "standings": self.standings,
            "past": standings.show_past,
            "league": standings.show_league,
            **dict.fromkeys(("standings-csv", "league-csv"), self.download),
        }
        if ctx.control.arg(0) not in actions:
            raise Refusal(TableReason.STALE)
        await actions[ctx.control.arg(0)](ctx)

    async def join(self, ctx: Context) -> None:
        tournament = await self.service.change(self._find(ctx).id, entries.join, ctx.who)
        await self._enrol(ctx)
        if awaited := tournament.awaited:
            key = "tournament-joined-called" if awaited.called_at else "tournament-joined-early"
            await ctx.say(ctx.words(key, time=card.moment(awaited.at)))
        else:
            key = "tournament-joined" if tournament.has_round_left else "tournament-rejoined"
            await ctx.say(ctx.words(key, round=len(tournament.rounds) + 1))

    async def check_in(self, ctx: Context) -> None:
        """As joining. A call may come by DM, and that is no way in for someone who has left."""
        tournament = self._find(ctx)
        is_entered = tournament.index_of(ctx.who.id) in tournament.players
        if is_entered and tournament.awaited and not tournament.is_checking_in:
            raise Refusal(TournamentReason.TOO_EARLY_TO_CHECK_IN)
        if not ctx.in_server and (
            not is_entered
            or await self._runtime.membership.gone_among(tournament.guild, [ctx.who.id])
        ):
            raise Refusal(TournamentReason.NOT_ENTERED)
        await self.join(ctx)

    async def leave(self, ctx: Context) -> None:
        tournament = await self.service.change(self._find(ctx).id, entries.leave, ctx.who)
        said = ctx.words("tournament-left")
        if match := tournament.match_awaiting(tournament.index_of(ctx.who.id)):
            with suppress(Refusal):  # they have left it already, or it has yet to open
                if (await self._runtime.tables.change(match.table, seating.leave, ctx.who)).is_open:
                    where = {"game": tournament.game, "channel": f"<#{match.thread}>"}
                    said = lines(said, ctx.words("tournament-seat-left", **where))
        await ctx.say(said)

    async def kick(self, ctx: Context, member: discord.User) -> None:
        tournament = await self.service.change(self._find(ctx).id, entries.kick, ctx.who, member.id)
        if match := tournament.match_awaiting(tournament.index_of(member.id)):
            with suppress(Refusal):
                await self._runtime.tables.change(match.table, seating.remove, member.id)
        await ctx.say(ctx.words("tournament-kicked"))

    async def begin(self, ctx: Context) -> None:
        tournament, rng = self._find(ctx), self._runtime.rng
        if tournament.stage is Stage.SIGN_UP and ctx.channel == tournament.channel:
            ctx.require_place(for_threads=True)
        seats = self._runtime.looks[tournament.game].game.seats[-1]
        after = await self.service.change(tournament.id, entries.begin, ctx.who, seats, rng)
        if after.deed:
            await self._enrol(ctx)
        await ctx.say(
            ctx.words("tournament-begun") if after.rounds else _count(ctx, after, Vote.BEGIN)
        )

    async def stop(self, ctx: Context) -> None:
        tournament = self._find(ctx)
        asker = ctx.who, await self.director.is_contested(tournament)
        now = self.service.clock_of(tournament).now()
        must_ask = ctx.control.arg(0) == "stop" or (tournament.weekly and not ctx.is_press)
        if must_ask and entries.can_stop_alone(tournament, now, *asker):
            await ctx.reply.private(card.confirm_stop(tournament, ctx.words))
            return
        for_good = ctx.control.arg(0) != "skip"
        after = await self.service.change(tournament.id, entries.stop, *asker, for_good)
        if after.deed:
            await self._enrol(ctx)
        if after.is_open:
            text = _count(ctx, after, Vote.STOP)
        else:
            is_playing = not all(match.placings for each in after.rounds for match in each)
            text = lines(
                card.ending(after, ctx.words),
                ctx.words("tournament-games-go-on") if is_playing else "",
            )
        await ctx.reply.panel(Message(text))

    async def standings(self, ctx: Context) -> None:
        await standings.show(ctx, self._open_one(ctx), _home(ctx))

    async def download(self, ctx: Context) -> None:
        await standings.download(ctx, self._open_one(ctx))

    async def _enrol(self, ctx: Context) -> None:
        """For anyone whom a tournament names, so that an erasure knows to wipe its old saves."""
        await self._runtime.store.people.enrol(ctx.who.id, ctx.words.language)

    def _find(self, ctx: Context) -> Tournament:
        if tournament := self._open_one(ctx):
            return tournament
        raise standings.not_found(ctx)

    def _open_one(self, ctx: Context) -> Tournament | None:
        """Using it also brings back a card that is missing, if whatever stopped it is put right."""
        tournament = self.service.open_in(_home(ctx))
        if not ctx.in_server:  # only a call's button can be there
            tournament = self.service.by_id.get(ctx.control.table)
        if tournament is None or (ctx.is_press and ctx.control.table != tournament.id):
            return None
        self.sync.request(tournament.id)
        return tournament

    async def _shown(self, tournament: Tournament, sync: TournamentSync) -> None:
        if not tournament.is_open:
            await self.service.retire(tournament.id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._note_deleted(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._note_deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        is_locked = event.data["thread_metadata"].get("locked", False)
        if tournament_id := self.service.at(event.parent_id):
            with suppress(Refusal):
                await self.service.change(
                    tournament_id, rounds.note_lock, event.thread_id, is_locked
                )

    @listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        for tournament_id in self.service.ids(guild.id):
            with suppress(Refusal):
                await self.service.change(tournament_id, entries.note_gone, [user.id])

    @listener("on_guild_role_update")
    @listener("on_guild_channel_update")
    async def permissions_changed(self, _: object, after: discord.Role) -> None:
        """So that a night's organiser hears of a lost permission in time to give it back."""
        for tournament_id in self.service.ids(after.guild.id):
            self.sync.request(tournament_id)

    async def _note_deleted(self, channel: int, messages: set[int]) -> None:
        tournament = self.service.open_in(channel)
        if tournament and await self.sync.of(tournament).note_deleted(messages):
            self.sync.request(tournament.id)


def _options(ctx: Context, game: str, chosen: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    offered = start_options(ctx.runtime.looks)
    for name in chosen:
        if (owner := offered[name].look).game.name != game:
            about = {"option": name, "name": owner.name(ctx.words)}
            raise Refusal(TournamentReason.OTHER_GAMES_OPTION, **about)
    return {offered[name].option.name: value for name, value in chosen.items()}


def _home(ctx: Context) -> int:
    """The commands also work in the threads of a tournament's channel."""
    here = ctx.interaction.channel
    return here.parent_id if isinstance(here, discord.Thread) else ctx.channel


def _time_set(ctx: Context, tournament: Tournament, server: ServerSettings) -> str:
    if not tournament.awaited:
        return ""
    zone = "tournament-zone" if server.timezone else "tournament-no-zone"
    return lines(
        ctx.words("tournament-begins", time=card.moment(tournament.awaited.at)),
        ctx.words(zone, zone=server.zone.key),
    )


def _count(ctx: Context, tournament: Tournament, vote: Vote) -> str:
    cast, needed = entries.votes(tournament, vote)
    tally = ctx.words(f"tournament-votes-{vote}", votes=cast, needed=needed)
    return lines(ctx.words("tournament-voted"), tally)
