"""/puzzle: the day's question, and answering it."""

from contextlib import suppress

from bot.discord.context import Context
from bot.discord.runtime import Runtime
from bot.features.coach.daily import DailyPuzzles
from bot.features.coach.puzzle_pages import DailyPuzzle, answered, move_key, question
from bot.tables.table import TableReason
from bot.ui.message import Message
from games.engine import Refusal
from storage.errors import WriteFailed


class PuzzleActions:
    def __init__(self, runtime: Runtime, daily: DailyPuzzles) -> None:
        self.daily = daily
        self._looks = runtime.looks
        self._answers = runtime.store.puzzles

    async def puzzle(self, ctx: Context) -> None:
        await ctx.reply.private(await self._message(ctx, await self.daily.today()))

    async def answer(self, ctx: Context) -> None:
        """Answers the puzzle. A control from an earlier day only brings up today's."""
        puzzle, control = await self.daily.today(), ctx.control
        if control.decision != puzzle.day:
            message = await self._message(ctx, puzzle)
            await ctx.reply.panel(message._replace(text=ctx.words("puzzle-over")))
            return
        move, moves = ":".join(control.args[1:]), [move_key(m.price.move) for m in puzzle.moves]
        if move not in moves:
            raise Refusal(TableReason.STALE)
        counts = await self._answers.answer(ctx.who.id, puzzle.day, move, is_right=move == moves[0])
        if counts and ctx.in_server:
            with suppress(WriteFailed):  # the answer is saved, and has to be shown
                await self._answers.join_server(ctx.guild, ctx.who.id, ctx.who.name)
        await ctx.reply.panel(await self._message(ctx, puzzle))

    async def _message(self, ctx: Context, puzzle: DailyPuzzle) -> Message:
        last = await self._answers.latest_answer(ctx.who.id)
        solvers = await self._answers.solvers(ctx.guild, puzzle.day) if ctx.in_server else None
        look, pictures = self._looks[puzzle.game], ctx.reply.pictures
        if last and last.day >= puzzle.day:
            return answered(puzzle, last, solvers, look, ctx.words, pictures)
        streak = await self._answers.streak(ctx.who.id, puzzle.day)
        return question(puzzle, streak, solvers, look, ctx.words, pictures)
