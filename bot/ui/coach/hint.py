"""A hint, and the button that asks for one."""

from collections.abc import Sequence

from bot.tables.notation import move_words
from bot.tables.table import Phase, Table
from bot.ui.coach.position import coaching_of, priced
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Row, Style, lines
from bot.words import Words
from games.coach.advice import Advice


def offers_hints(table: Table, look: AnyLook) -> bool:
    """Whether a table has hints: only if one person began among computers, so it is never rated."""
    return look.coaching is not None and table.phase is Phase.PLAYING and table.is_solo


def hint_buttons(table: Table, look: AnyLook, words: Words) -> tuple[Button, ...]:
    """The Hint button, at a table that has hints."""
    if not offers_hints(table, look):
        return ()
    return (Button(words("button-hint"), Control("hint", table.id), "💡"),)


def hint(
    table: Table, best: Sequence[Advice], look: AnyLook, words: Words, controls: bool
) -> Message:
    """The best moves with their reasons. With `controls`, each can be made from the message."""
    public = table.play.public
    entries = (
        priced(_mark(rank, advice), advice, public, look, words) for rank, advice in enumerate(best)
    )
    is_close = any(not advice.price.is_clearly_worse for advice in best[1:])
    message = Message(
        body=lines(*entries),
        footer=lines(words("hint-key"), words("hint-close") if is_close else ""),
        rows=_controls(table, best, look, words) if controls else (),
    )
    return look.framed(message, words, words("button-hint"))


def _mark(rank: int, advice: Advice) -> str:
    if rank == 0:
        return "👉"
    return "▫️" if advice.price.is_clearly_worse else "≈"


def _controls(table: Table, best: Sequence[Advice], look: AnyLook, words: Words) -> tuple[Row, ...]:
    public = table.play.public
    moves = tuple(
        Button(
            coaching_of(look).label(advice.price.move, public, words),
            Control("move", table.id, public.decision, move_words(advice.price.move)),
            style=Style.PLAIN if rank else Style.PRIMARY,
        )
        for rank, advice in enumerate(best)
    )
    # The hint takes the place of the private hand, which holds all the other moves.
    back = Button(words("button-other-moves"), Control("hand", table.id), "🃏")
    return ((*moves, back) if look.plays_from_hand else moves,)
