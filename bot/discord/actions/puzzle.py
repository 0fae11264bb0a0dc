"""The daily puzzle."""

from contextlib import suppress
from dataclasses import dataclass

from bot.coach.puzzles import DailyPuzzles
from bot.discord.context import InteractionContext
from bot.tables.reasons import TableReason
from bot.ui.coach.puzzle import DailyPuzzle, answered, move_key, question
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Message
from games.engine import Refusal
from storage.errors import WriteFailed
from storage.puzzles import Puzzles


@dataclass(frozen=True)
class PuzzleActions:
    daily: DailyPuzzles
    puzzles: Puzzles
    looks: Looks

    async def show(self, ctx: InteractionContext) -> None:
        await ctx.reply.private(await self._message(ctx, await self.daily.today()))

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        """Answers the puzzle. A control from an earlier day only brings up today's."""
        puzzle = await self.daily.today()
        if control.decision != puzzle.day:
            message = await self._message(ctx, puzzle)
            await ctx.reply.panel(message._replace(text=ctx.words("puzzle-over")))
            return
        move, moves = ":".join(control.words[1:]), [move_key(m.price.move) for m in puzzle.moves]
        if move not in moves:
            raise Refusal(TableReason.STALE)
        counts = await self.puzzles.answer(ctx.who.id, puzzle.day, move, is_right=move == moves[0])
        if counts and ctx.in_server:
            with suppress(WriteFailed):  # the answer is saved, and has to be shown
                await self.puzzles.join_server(ctx.guild, ctx.who.id, ctx.who.name)
        await ctx.reply.panel(await self._message(ctx, puzzle))

    async def _message(self, ctx: InteractionContext, puzzle: DailyPuzzle) -> Message:
        last = await self.puzzles.latest_answer(ctx.who.id)
        solvers = await self.puzzles.solvers(ctx.guild, puzzle.day) if ctx.in_server else None
        look, pictures = self.looks[puzzle.game], ctx.reply.pictures
        if last and last.day >= puzzle.day:
            return answered(puzzle, last, solvers, look, ctx.words, pictures)
        streak = await self.puzzles.streak(ctx.who.id, puzzle.day)
        return question(puzzle, streak, solvers, look, ctx.words, pictures)
