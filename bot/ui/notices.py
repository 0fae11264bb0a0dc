"""Short messages and lines that several screens share."""

from collections.abc import Sequence

from bot.tables import deadlines
from bot.tables.clock import Clock
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Style, dotted
from bot.ui.scene import names_at
from bot.words import Words

PICTURES = "attach_files"


def reminder(table: Table, look: AnyLook, words: Words, clock: Clock) -> Message | None:
    """A message of its own, because an edit notifies nobody."""
    limit = deadlines.deadline(table)
    if not (limit and table.reminded):
        return None
    people = tuple(person for i in deadlines.awaited(table) if (person := table.seats[i].person))
    text = words(
        "reminder",
        mentions=" ".join(f"<@{person}>" for person in people),
        game=look.name(words),
        time=f"<t:{clock.timestamp(limit)}:R>",
    )
    return Message(text, mentions=people) if people else None


def dms_closed(table: Table, seat: int, words: Words) -> Message:
    return Message(words("dms-closed", name=names_at(table, words)[seat], game=table.game.name))


def lacking(permissions: Sequence[str], words: Words) -> str:
    """Says nothing of pictures, since a table does well enough without them."""
    vital = [name for name in permissions if name != PICTURES]
    return words("lacking", permissions=permission_names(vital, words)) if vital else ""


def permission_names(permissions: Sequence[str], words: Words) -> str:
    return ", ".join(words(f"permission-{name}") for name in permissions)


def rules_button(game: str, words: Words) -> Button:
    return Button(words("button-rules"), Control("rules", words=(game,)), "📖")


def pager(control: Control, page: int, pages: int, words: Words) -> tuple[Button, ...]:
    """Buttons whose last word is the page that they turn to."""
    return tuple(
        Button(
            words(label),
            control._replace(words=(*control.words, str(target))),
            emoji,
            disabled=target not in range(pages),
        )
        for label, emoji, target in (
            ("button-previous", "◀️", page - 1),
            ("button-next", "▶️", page + 1),
        )
    )


def settings_line(table: Table, words: Words) -> str:
    setup = table.setup
    has_clock = table.has_clock or not table.state
    return dotted(
        (
            *(words(f"choice-{option}-{value}") for option, value in setup.options.items()),
            words("setting-clock", clock=words(f"choice-clock-{setup.clock}")) if has_clock else "",
            words(f"setting-difficulty-{setup.difficulty}") if table.computers else "",
        )
    )


def confirmation(verb: str, warning: str, label: str, words: Words) -> Message:
    confirm = Button(label, Control(verb, words=("confirmed",)), style=Style.DANGER)
    return Message(warning, rows=((Button(words("button-cancel"), Control(verb)), confirm),))
