"""Short messages and lines that several screens share."""

from collections.abc import Sequence
from enum import StrEnum

from bot.tables.table import Table
from bot.text import plain
from bot.ui.controls import Control
from bot.ui.message import Button, Message, Style, dotted, small
from bot.ui.names import bold
from bot.ui.scene import addressed, names_at
from bot.words import Words, key_of
from games.engine import Refusal

PICTURES = "attach_files"


def explain(refusal: Refusal, table: Table | None, words: Words) -> str:
    """A refusal in words: why, and what would work."""

    def spoken(name: str, value: object) -> object:
        if name == "due" and table and isinstance(value, tuple):
            return addressed(table, value, words)
        if name == "seats" and table and isinstance(value, tuple):
            return ", ".join(names_at(table, words)[seat] for seat in value) or words("none")
        if isinstance(value, list | tuple):
            return ", ".join(str(spoken(name, item)) for item in value) or words("none")
        return words(f"piece-{value}") if isinstance(value, StrEnum) else value

    details = {name: spoken(name, value) for name, value in refusal.details.items()}
    game = table.game.name if table else ""
    return words(key_of("refusal", refusal.reason), **{"game": game, **details})


def dms_closed(table: Table, seat: int, words: Words) -> Message:
    return Message(words("dms-closed", name=names_at(table, words)[seat], game=table.game.name))


def lacking(permissions: Sequence[str], words: Words) -> str:
    """Says nothing of pictures, since a table does well enough without them."""
    vital = [name for name in permissions if name != PICTURES]
    return words("lacking", permissions=permission_names(vital, words)) if vital else ""


def permission_names(permissions: Sequence[str], words: Words) -> str:
    return ", ".join(words(f"permission-{name}") for name in permissions)


def whereabouts(server: str, channel: int) -> str:
    """Names a server, if its name is known, and a channel in it."""
    name = plain(server)
    return small(f"📍 {dotted((name and bold(name), f'<#{channel}>'))}")


def rules_button(game: str, words: Words, table: int = 0) -> Button:
    """With a `table`, it opens the rules that are played there, wherever it is pressed."""
    return Button(words("button-rules"), Control("rules", table, args=(game,)), "📖")


def pager(control: Control, page: int, pages: int, words: Words) -> tuple[Button, ...]:
    """Buttons whose last word is the page that they turn to."""
    return tuple(
        Button(
            words(label),
            control._replace(args=(*control.args, str(target))),
            emoji,
            disabled=target not in range(pages),
        )
        for label, emoji, target in (
            ("button-previous", "◀️", page - 1),
            ("button-next", "▶️", page + 1),
        )
    )


def confirmation(verb: str, warning: str, label: str, words: Words) -> Message:
    confirm = Button(label, Control(verb, args=("confirmed",)), style=Style.DANGER)
    return Message(warning, rows=((Button(words("button-cancel"), Control(verb)), confirm),))
