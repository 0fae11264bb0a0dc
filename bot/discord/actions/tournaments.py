"""Starting a tournament, and what people then ask of it by command or from its card."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

import discord

from bot.discord.actions.start_request import StartRequest
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.discord.tournaments.runner import TournamentRunner
from bot.discord.transport import permissions
from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.table import OptionValue
from bot.tournaments import entries, scoring
from bot.tournaments.reasons import TournamentReason
from bot.tournaments.service import TournamentService
from bot.tournaments.tournament import Entrant, Stage, Tournament, Vote
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Message, lines
from bot.ui.notices import PICTURES, permission_names
from bot.ui.tournaments import card, standings
from bot.ui.tournaments.options import start_options
from bot.words import Catalogues
from games.engine import Refusal
from storage.store import Store


@dataclass(frozen=True)
class TournamentActions:
    service: TournamentService
    runner: TournamentRunner
    store: Store
    looks: Looks
    catalogues: Catalogues
    clock: Clock
    rng: Random

    async def start(
        self,
        ctx: InteractionContext,
        game: str,
        rounds: int,
        clock: int | None,
        chosen: Mapping[str, OptionValue],
    ) -> None:
        look, guild, channel = self.looks[game], ctx.guild, ctx.interaction.channel
        if link := ctx.missing_invite:
            raise Refusal(CommandReason.NOT_INVITED, link=link)
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            raise Refusal(TournamentReason.TOURNAMENT_NEEDS_THREADS)
        _check_permissions(ctx)
        request = StartRequest(game=game, clock=clock, options=self._options(ctx, game, chosen))
        request.check(look)
        server = await self.store.servers.settings(guild)
        await self.service.open(
            Tournament(
                id=self.service.new_id(),
                guild=guild,
                channel=ctx.channel,
                game=game,
                language=self.catalogues[server.language or ctx.words.language].language,
                setup=request.setup(look, server),
                round_count=rounds,
                organiser=Entrant(person=ctx.who.id, name=ctx.who.name),
                since=self.clock.now(),
            )
        )
        await self.store.people.enrol(ctx.who.id, ctx.words.language)
        warning = ctx.words("tournament-no-pictures") if PICTURES in ctx.lacks else ""
        await ctx.say(lines(ctx.words("tournament-started"), warning))

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        match control.word(0):
            case "join":
                await self.join(ctx)
            case "leave":
                await self.leave(ctx)
            case "begin":
                await self.begin(ctx)
            case "standings":
                await self.standings(ctx, control.number(1))
            case "stop":
                await self.stop(ctx, asks_first=True)
            case "confirmed":
                await self.stop(ctx)
            case _:
                raise Refusal(TableReason.STALE)

    async def join(self, ctx: InteractionContext) -> None:
        tournament = await self.service.change(self._find(ctx).id, entries.join, ctx.who)
        await self.store.people.enrol(ctx.who.id, ctx.words.language)
        await ctx.say(ctx.words("tournament-joined", round=len(tournament.rounds) + 1))

    async def leave(self, ctx: InteractionContext) -> None:
        tournament = await self.service.change(self._find(ctx).id, entries.leave, ctx.who)
        is_seated = tournament.match_awaiting(tournament.index_of(ctx.who.id))
        seat = ctx.words("tournament-seat-stays", game=tournament.game) if is_seated else ""
        await ctx.say(lines(ctx.words("tournament-left"), seat))

    async def begin(self, ctx: InteractionContext) -> None:
        tournament = self._find(ctx)
        if tournament.stage is Stage.SIGN_UP and ctx.channel == tournament.channel:
            _check_permissions(ctx)
        seats = self.looks[tournament.game].game.seats[-1]
        after = await self.service.change(tournament.id, entries.begin, ctx.who, seats, self.rng)
        has_begun = bool(after.rounds)
        await ctx.say(
            ctx.words("tournament-begun") if has_begun else _count(ctx, after, Vote.BEGIN)
        )

    async def stop(self, ctx: InteractionContext, asks_first: bool = False) -> None:
        tournament = self._find(ctx)
        asker = ctx.who, await self.service.is_contested(tournament)
        if asks_first and entries.can_stop_alone(tournament, self.clock.now(), *asker):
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

    async def standings(self, ctx: InteractionContext, page: int = 0) -> None:
        """Of the open tournament or, without one, of the channel's last."""
        if tournament := self._open_one(ctx):
            look, ranked = self.looks[tournament.game], scoring.standings(tournament)
            message = standings.live_page(tournament, ranked, page, ctx.who.id, look, ctx.words)
        else:
            wanted = ctx.control.table if ctx.control else None
            result = await self.store.tournaments.result(ctx.guild, _home(ctx), wanted)
            if result is None:
                raise _not_found(ctx)
            message = standings.final_page(result, page, self.looks[result.game], ctx.words)
        await ctx.reply.panel(message)

    def _find(self, ctx: InteractionContext) -> Tournament:
        if tournament := self._open_one(ctx):
            return tournament
        raise _not_found(ctx)

    def _open_one(self, ctx: InteractionContext) -> Tournament | None:
        """Using it also brings back a card that is missing, if whatever stopped it is put right."""
        tournament = self.service.at(_home(ctx))
        if tournament is None or (ctx.control and ctx.control.table != tournament.id):
            return None
        self.runner.request(tournament)
        return tournament

    def _options(
        self, ctx: InteractionContext, game: str, chosen: Mapping[str, OptionValue]
    ) -> dict[str, OptionValue]:
        offered = start_options(self.looks)
        for name in chosen:
            if (owner := offered[name].look).game.name != game:
                about = {"option": name, "name": owner.name(ctx.words)}
                raise Refusal(TournamentReason.OTHER_GAMES_OPTION, **about)
        return {offered[name].option.name: value for name, value in chosen.items()}


def _home(ctx: InteractionContext) -> int:
    """The commands also work in the threads of a tournament's channel."""
    here = ctx.interaction.channel
    return here.parent_id if isinstance(here, discord.Thread) else ctx.channel


def _not_found(ctx: InteractionContext) -> Refusal:
    reason = TournamentReason.TOURNAMENT_OVER if ctx.control else TournamentReason.NO_TOURNAMENT
    return Refusal(reason)


def _check_permissions(ctx: InteractionContext) -> None:
    granted, channel = ctx.interaction.app_permissions, ctx.interaction.channel
    if lacks := permissions.vital(granted, channel, for_threads=True):
        names = permission_names(lacks, ctx.words)
        raise Refusal(TournamentReason.TOURNAMENT_NEEDS_PERMISSION, permissions=names)


def _count(ctx: InteractionContext, tournament: Tournament, vote: Vote) -> str:
    cast, needed = entries.votes(tournament, vote)
    tally = ctx.words(f"tournament-votes-{vote}", votes=cast, needed=needed)
    return lines(ctx.words("tournament-voted"), tally)
