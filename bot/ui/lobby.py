"""The lobby, as the channel sees it."""

from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Style, lines, paragraphs
from bot.ui.notices import rules_button, settings_line
from bot.ui.scene import names_at
from bot.words import Words


def lobby(table: Table, look: AnyLook, words: Words) -> Message:
    seats, name = table.game.seats, table.game.name
    taken, computers = len(table.seats), table.computers
    names = names_at(table, words)
    host = "".join(names[:1])  # a lobby that everyone has left has none
    marks = ["👑", *("🙂" if seat.is_person else "🤖" for seat in table.seats[1:])]
    full = taken == seats[-1]
    bigger = f"{name}-lobby-full"

    def change_computers(label: str, wanted: int, disabled: bool) -> Button:
        control = Control("computers", table.id, computers, (str(wanted),))
        return Button(words(label), control, disabled=disabled)

    return Message(
        title=look.title(words),
        body=paragraphs(
            words(f"{name}-pitch"),
            lines(
                words("lobby-seats", taken=taken, most=seats[-1]),
                *(f"{mark} {name}" for mark, name in zip(marks, names, strict=False)),
            ),
            lines(
                words("lobby-ready" if taken in seats else "lobby-waiting", host=host),
                words("lobby-computer-gives-way") if full and computers else "",
                words(bigger) if full and words.has(bigger) else "",
            ),
        ),
        footer=settings_line(table, words),
        colour=look.colour,
        rows=(
            (
                Button(words("button-join"), Control("join", table.id), style=Style.PRIMARY),
                Button(words("button-leave"), Control("leave", table.id)),
                Button(words("button-begin"), Control("begin", table.id), style=Style.GO),
            ),
            (
                change_computers("button-add-computer", computers + 1, full),
                change_computers("button-remove-computer", computers - 1, not computers),
                rules_button(name, words),
            ),
        ),
    )
