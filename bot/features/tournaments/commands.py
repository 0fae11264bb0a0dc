"""/tournament and its card's buttons, and what the gateway says of a tournament's channel."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import discord
from discord.app_commands import Range
from discord.ext import commands

from bot.discord.client import Paddock
from bot.discord.context import Context
from bot.discord.slash import OptionExtras, Seconds, slash
from bot.discord.sync.runner import SyncRunner
from bot.features.tournaments import card, entries, pages, rounds, scoring
from bot.features.tournaments.director import Director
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
from bot.tables import seating
from bot.tables.table import OptionValue, TableReason
from bot.ui.message import Message, lines
from bot.ui.notices import PICTURES
from bot.ui.start_request import StartRequest
from games.engine import Refusal

listener = commands.Cog.listener


async def setup(bot: Paddock) -> None:
    runtime, cog = bot.runtime, TournamentCog(bot)
    await bot.add_cog(cog)
    bot.controls[pages.VERB] = cog.pressed
    runtime.services.insert(0, cog.service)
    runtime.stakes.append(cog.director.has_stake)
    runtime.tables.listeners.append(cog.director.note_table)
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
        for action in (self.join, self.leave, self.begin, self.standings, self.stop, self.kick):
            self.app_command.add_command(slash(runtime, action))

    async def resume(self) -> None:
        """Takes up every stored tournament where it stood."""
        for tournament_id in self.service.ids():
            self.sync.request(tournament_id)
            self.director.note_tournament(tournament_id, is_restart=True)

    async def start(
        self,
        ctx: Context,
        /,
        game: str,
        rounds: Range[int, 1, MOST_ROUNDS] = DEFAULT_ROUNDS,
        clock: Seconds | None = None,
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
        await self.service.open(
            Tournament(
                id=self.service.new_id(),
                guild=ctx.guild,
                channel=ctx.channel,
                game=game,
                language=runtime.catalogues[server.language or ctx.words.language].language,
                setup=request.setup(look, server),
                round_count=rounds,
                organiser=Entrant(person=ctx.who.id, name=ctx.who.name),
                since=runtime.clock.of(ctx.guild).now(),
            )
        )
        await runtime.store.people.enrol(ctx.who.id, ctx.words.language)
        warning = ctx.words("tournament-no-pictures") if PICTURES in ctx.lacks else ""
        await ctx.say(lines(ctx.words("tournament-started"), warning))

    async def pressed(self, ctx: Context) -> None:
        actions = {"join": self.join, "leave": self.leave, "begin": self.begin}
        actions |= {"standings": self.standings, "stop": self.stop, "confirmed": self.stop}
        if ctx.control.arg(0) not in actions:
            raise Refusal(TableReason.STALE)
        await actions[ctx.control.arg(0)](ctx)

    async def join(self, ctx: Context) -> None:
        tournament = await self.service.change(self._find(ctx).id, entries.join, ctx.who)
        await self._runtime.store.people.enrol(ctx.who.id, ctx.words.language)
        key = "tournament-joined" if tournament.has_round_left else "tournament-rejoined"
        await ctx.say(ctx.words(key, round=len(tournament.rounds) + 1))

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
        await ctx.say(
            ctx.words("tournament-begun") if after.rounds else _count(ctx, after, Vote.BEGIN)
        )

    async def stop(self, ctx: Context) -> None:
        tournament = self._find(ctx)
        asker = ctx.who, await self.director.is_contested(tournament)
        now = self.service.clock_of(tournament).now()
        if ctx.control.arg(0) == "stop" and entries.can_stop_alone(tournament, now, *asker):
            await ctx.reply.private(card.confirm_stop(tournament, ctx.words))
            return
        after = await self.service.change(tournament.id, entries.stop, *asker)
        if after.is_open:
            text = _count(ctx, after, Vote.STOP)
        else:
            is_playing = not all(match.placings for each in after.rounds for match in each)
            text = lines(
                ctx.words("tournament-stopped"),
                ctx.words("tournament-games-go-on") if is_playing else "",
            )
        await ctx.reply.panel(Message(text))

    async def standings(self, ctx: Context) -> None:
        """Shows those of the open tournament or, without one, of the channel's last."""
        looks, page = self._runtime.looks, ctx.control.number(1)
        if tournament := self._open_one(ctx):
            look, ranked = looks[tournament.game], scoring.standings(tournament)
            message = pages.live_page(tournament, ranked, page, ctx.who.id, look, ctx.words)
        else:
            wanted = ctx.control.table if ctx.is_press else None
            result = await self._runtime.store.tournaments.result(ctx.guild, _home(ctx), wanted)
            if result is None:
                raise _not_found(ctx)
            message = pages.final_page(result, page, looks[result.game], ctx.words)
        await ctx.reply.panel(message)

    def _find(self, ctx: Context) -> Tournament:
        if tournament := self._open_one(ctx):
            return tournament
        raise _not_found(ctx)

    def _open_one(self, ctx: Context) -> Tournament | None:
        """Using it also brings back a card that is missing, if whatever stopped it is put right."""
        tournament = self.service.open_in(_home(ctx))
        if tournament is None or (ctx.is_press and ctx.control.table != tournament.id):
            return None
        self.sync.request(tournament.id)
        return tournament

    async def _shown(self, tournament: Tournament, sync: TournamentSync) -> None:
        if not tournament.is_open:
            await self.service.delete(tournament.id)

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


def _not_found(ctx: Context) -> Refusal:
    reason = TournamentReason.TOURNAMENT_OVER if ctx.is_press else TournamentReason.NO_TOURNAMENT
    return Refusal(reason)


def _count(ctx: Context, tournament: Tournament, vote: Vote) -> str:
    cast, needed = entries.votes(tournament, vote)
    tally = ctx.words(f"tournament-votes-{vote}", votes=cast, needed=needed)
    return lines(ctx.words("tournament-voted"), tally)
