"""The coach's commands and controls, and the work that it does unasked."""

from discord import app_commands
from discord.ext import commands

from bot.discord import club_channel
from bot.discord.client import Paddock
from bot.discord.slash import slash
from bot.features.coach.daily import DailyPuzzles
from bot.features.coach.hints import Hints
from bot.features.coach.puzzle import PuzzleActions
from bot.features.coach.review_actions import ReviewActions
from bot.features.coach.reviewer import Reviewer

REST_SECONDS = 3
"""The pause after each game's accuracy, so that a backlog cannot keep a core busy."""
RETRY_SECONDS = 300


async def setup(bot: Paddock) -> None:
    runtime, coach = bot.runtime, Coach(bot)
    await bot.add_cog(coach)
    for game, look in runtime.looks.items():
        if look.coaching and isinstance(group := bot.tree.get_command(game), app_commands.Group):
            group.add_command(slash(runtime, coach.hints.hint, in_game=game))
    bot.add_slash(coach.puzzles.puzzle, in_dms=True)
    bot.controls |= {
        "hint": coach.hints.hint,
        "review": ReviewActions(coach.reviewer).review,
        "today": coach.puzzles.puzzle,
        "puzzle": coach.puzzles.answer,
        "share": coach.puzzles.share,
    }
    club_channel.look_after(bot, coach.puzzles.post)
    runtime.timers.after(REST_SECONDS, coach.work_ahead)


class Coach(commands.Cog):
    def __init__(self, bot: Paddock) -> None:
        runtime = bot.runtime
        worker, looks, store = runtime.worker, runtime.looks, runtime.store
        self.hints = Hints(worker, looks)
        self.reviewer = Reviewer(worker, looks, store.results, store.accuracies)
        self.daily = DailyPuzzles(worker, looks, store.puzzles, runtime.clock.wall, runtime.rng)
        self.puzzles = PuzzleActions(bot, self.daily)
        self._timers = runtime.timers

    async def work_ahead(self) -> None:
        """Works out one accuracy and the next puzzle. What is left to do is in the database."""
        rest = RETRY_SECONDS
        try:
            await self.reviewer.judge_next()
            await self.daily.prepare()
            rest = REST_SECONDS
        finally:
            self._timers.after(rest, self.work_ahead)
