"""Hints: the best few moves, for someone who plays alone among computers."""

from collections.abc import Sequence

from cachetools import LRUCache

from bot.discord.context import Context
from bot.discord.lookup import attend_table, show_panel
from bot.features.coach.boards import HINTED_MOVES, coaching_of, hint_text, told_apart
from bot.features.coach.requests import CoachReason, Requests
from bot.tables import turns
from bot.tables.notation import move_args
from bot.tables.table import Table
from bot.ui.board import offers_hints
from bot.ui.controls import Control
from bot.ui.look import AnyLook, Looks
from bot.ui.message import Button, Message, Row, Style
from bot.words import Words
from bot.worker import Worker
from games.coach.advice import Advice, best_moves
from games.engine import Refusal, require_due

SECONDS_TO_WAIT = 15


class Hints:
    def __init__(self, worker: Worker, looks: Looks) -> None:
        self._worker = worker
        self._looks = looks
        self._requests = Requests(SECONDS_TO_WAIT)
        self._given: LRUCache[tuple[int, int], list[Advice]] = LRUCache(256)
        """Recent hints by table and decision, so that asking again costs nothing."""

    async def get(self, table: Table, person: int) -> list[Advice]:
        """A person's best moves, best first. Raises `Refusal` if they may have no hint now."""
        look, public, seat = self._looks[table.game.name], table.play.public, table.player(person)
        if not (look.coaching and offers_hints(table, look)):
            raise Refusal(CoachReason.NO_HINTS)
        require_due(public, seat)
        key = (table.id, public.decision)
        if key not in self._given:
            record, explain = table.packed_record(), look.coaching.explain
            async with self._requests.of(person):
                best = await self._worker.run(best_moves, record, seat, explain, HINTED_MOVES)
                self._given[key] = best
        return self._given[key]

    async def hint(self, ctx: Context) -> None:
        asked, person = await attend_table(ctx), ctx.who.id
        best = await self.get(asked, person)
        await ctx.runtime.tables.change(
            asked.id, turns.note_hint, person, asked.play.public.decision
        )
        # A server's game is played from the DM right above, so a hint there needs no controls.
        look = self._looks[asked.game.name]
        message = hint_message(asked, best, look, ctx.words, not ctx.is_remote)

        async def until_the_move_is_made(table: Table) -> Message:
            public, seat = table.play.public, table.player(person)
            is_same = public.decision == asked.play.public.decision and seat in public.due
            if not (table.is_open and is_same):
                raise Refusal(CoachReason.HINT_TOO_LATE)
            return message

        await show_panel(ctx, asked, until_the_move_is_made)


def hint_message(
    table: Table, best: Sequence[Advice], look: AnyLook, words: Words, controls: bool
) -> Message:
    """The hint. With `controls`, each of its moves can be made from the message."""
    message = Message(
        body=hint_text(best, table.play.public, look, words),
        footer=words("hint-key"),
        rows=_controls(table, told_apart(best), look, words) if controls else (),
    )
    return look.framed(message, words, words("button-hint"))


def _controls(table: Table, best: Sequence[Advice], look: AnyLook, words: Words) -> tuple[Row, ...]:
    public = table.play.public
    moves = tuple(
        Button(
            coaching_of(look).label(advice.price.move, public, words),
            Control("move", table.id, public.decision, move_args(advice.price.move)),
            style=Style.PLAIN if rank else Style.PRIMARY,
        )
        for rank, advice in enumerate(best)
    )
    # The hint takes the place of the private hand, which holds all the other moves.
    back = Button(words("button-other-moves"), Control("hand", table.id), "🃏")
    return ((*moves, back) if look.plays_from_hand else moves,)
