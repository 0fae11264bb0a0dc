"""/puzzle: the day's question, answering it, sharing the result, and the club channel's post."""

from contextlib import suppress
from enum import auto

from bot.discord import club_channel
from bot.discord.client import Paddock
from bot.discord.club_channel import Bulletin
from bot.discord.context import Context
from bot.features.coach import puzzle_pages as pages
from bot.features.coach.boards import key_of_move
from bot.features.coach.daily import DailyPuzzles
from bot.tables.table import TableReason
from bot.ui.message import Message, dotted
from bot.ui.names import bold, seat_names
from bot.words import Words
from games.engine import Reason, Refusal
from storage.club_channels import ClubChannel, Issue
from storage.errors import WriteFailed
from storage.servers import ServerSettings

SECONDS_TO_FINISH = 3600
"""For how long after midnight a question that was opened before it can be answered."""
QUIET_DAYS = 7
"""After so many days with no answer, the daily post stops until there is one."""


class PuzzleReason(Reason):
    ALREADY_SHARED = auto()
    NOT_SHARED = auto()


class PuzzleActions:
    def __init__(self, bot: Paddock, daily: DailyPuzzles) -> None:
        self._bot = bot
        self._daily = daily
        self._looks = bot.runtime.looks
        self._now = bot.runtime.clock.wall
        self._store = bot.runtime.store
        self._answers = bot.runtime.store.puzzles

    async def puzzle(self, ctx: Context) -> None:
        place = await self._place(ctx)
        await ctx.reply.private(await self._message(ctx, place, place.day_at(self._now())))

    async def answer(self, ctx: Context) -> None:
        """Answers the puzzle. A control from a day that is over only brings up today's."""
        place, day = await self._place(ctx), ctx.control.decision
        if not self._is_open(place, day):
            message = await self._message(ctx, place, place.day_at(self._now()))
            await ctx.reply.panel(message._replace(text=ctx.words("puzzle-over")))
            return
        moves = [key_of_move(each.price.move) for each in (await self._daily.of(day)).moves]
        if (move := ":".join(ctx.control.args[1:])) not in moves:
            raise Refusal(TableReason.STALE)
        is_right, shift = move == moves[0], place.shift_on(day)
        if await self._answers.answer(ctx.who.id, day, move, is_right, shift) and ctx.in_server:
            with suppress(WriteFailed):  # the answer is saved, and has to be shown
                await self._answers.join_server(ctx.guild, ctx.who.id, ctx.who.name)
        await ctx.reply.panel(await self._message(ctx, place, day))

    async def share(self, ctx: Context) -> None:
        """Posts how the asker did, once for each puzzle."""
        person, day = ctx.who.id, ctx.control.decision
        answer = await self._answers.answer_of(person, day)
        place = await self._place(ctx)
        if not (answer and self._is_open(place, day)):
            raise Refusal(TableReason.STALE)
        look = self._looks[(await self._daily.of(day)).game]
        if not await self._answers.set_shared(person, day, True):
            raise Refusal(PuzzleReason.ALREADY_SHARED)
        words = ctx.runtime.catalogues[place.language or ctx.words.language]
        [name] = seat_names([ctx.who.name], words)
        text = dotted((bold(name), pages.share_line(answer, look, words)))
        if not await ctx.reply.public(Message(text, rows=((pages.answer_button(words),),))):
            await self._answers.set_shared(person, day, False)
            raise Refusal(PuzzleReason.NOT_SHARED)

    async def post(self, club: ClubChannel) -> None:
        """Posts today's puzzle in a club channel, unless it is there or nobody is answering."""
        guild, place = club.guild, await self._store.servers.settings(club.guild)
        issue = Issue(guild, "puzzle", day := place.day_at(self._now()))
        if await self._store.club_channels.is_done(issue):
            return
        last = max(await self._answers.last_answered(guild), place.day_at(club.named_at) - 1)

        async def compose(words: Words) -> Bulletin:
            puzzle, solvers = (
                await self._puzzle(place, day),
                await self._answers.solvers(guild, day - 1),
            )
            streak = await self._answers.server_streak(guild, day, place.shift_on(day))
            message = pages.daily_post(puzzle, solvers, streak, self._looks[puzzle.game], words)
            return Bulletin(message)

        if day - last <= QUIET_DAYS:
            await club_channel.post_once(self._bot, club, issue, compose)

    async def _place(self, ctx: Context) -> ServerSettings:
        """Whose midnight counts. In a DM, it is that of one of the asker's servers."""
        if ctx.in_server:
            return await self._store.servers.settings(ctx.guild)
        return ServerSettings(timezone=await self._store.servers.timezone_of(ctx.who.id))

    def _is_open(self, place: ServerSettings, day: int) -> bool:
        return place.day_at(self._now() - SECONDS_TO_FINISH) <= day <= place.day_at(self._now())

    async def _puzzle(self, place: ServerSettings, day: int) -> pages.DailyPuzzle:
        return (await self._daily.of(day))._replace(ends_at=place.start_of(day + 1))

    async def _message(self, ctx: Context, place: ServerSettings, day: int) -> Message:
        puzzle = await self._puzzle(place, day)
        solvers = await self._answers.solvers(ctx.guild, day) if ctx.in_server else None
        how = self._looks[puzzle.game], ctx.words, ctx.reply.pictures
        if answer := await self._answers.answer_of(ctx.who.id, day):
            return pages.answered(puzzle, answer, solvers, *how)
        streak = await self._answers.streak(ctx.who.id, day, place.shift_on(day))
        return pages.question(puzzle, streak, solvers, *how)
