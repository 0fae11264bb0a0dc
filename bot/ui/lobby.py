"""The lobby, as the channel sees it."""

from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Option, Select, Style, dotted, lines, paragraphs, small
from bot.ui.notices import rules_button
from bot.ui.options import choices
from bot.ui.scene import names_at
from bot.words import Words

TO_THREAD = "thread"


def lobby(table: Table, look: AnyLook, words: Words) -> Message:
    seats, computers = table.game.seats, table.computers
    taken, names = len(table.seats), names_at(table, words)
    host = "".join(names[:1])  # a lobby that everyone has left has none
    marks = ["👑", *("🙂" if seat.is_person else "🤖" for seat in table.seats[1:])]
    may_join = len(table.people) < seats[-1]
    state = "waiting" if taken not in seats else "ready" if may_join else "full"
    full, bigger = taken == seats[-1], f"{table.game.name}-lobby-full"

    def change_computers(label: str, wanted: int, disabled: bool) -> Button:
        control = Control("computers", table.id, computers, (str(wanted),))
        return Button(words(label), control, disabled=disabled)

    return Message(
        title=look.title(words),
        body=paragraphs(
            look.pitch(table.setup.options, words),
            lines(
                words("lobby-seats", taken=taken, most=seats[-1]),
                *(f"{mark} {name}" for mark, name in zip(marks, names, strict=False)),
            ),
            lines(
                words(f"lobby-{state}", host=host),
                words("lobby-computer-gives-way") if full and computers else "",
                words(bigger) if full and words.has(bigger) else "",
            ),
            _chosen(table, look, words),
        ),
        colour=look.colour,
        rows=(
            (
                Button(words("button-join"), Control("join", table.id), style=Style.PRIMARY),
                Button(words("button-leave"), Control("leave", table.id)),
                Button(words("button-begin"), Control("begin", table.id), style=Style.GO),
                rules_button(table.game.name, words),
            ),
            (
                change_computers("button-add-computer", computers + 1, full),
                change_computers("button-remove-computer", computers - 1, not computers),
            ),
            _alternatives(table, look, words),
        ),
    )


def _chosen(table: Table, look: AnyLook, words: Words) -> str:
    chosen = (choice for choice in choices(table.setup, look) if choice.is_chosen)
    shown = (choice for choice in chosen if choice.name != "difficulty" or table.computers)
    return small(f"⚙️ {dotted(choice.label(words) for choice in shown)}")


def _alternatives(table: Table, look: AnyLook, words: Words) -> Select:
    """One menu for every option, since a message has room for only five rows."""
    options = [choice.option(words) for choice in choices(table.setup, look)]
    if table.channel == table.audience:
        options.append(Option(words("lobby-to-thread"), TO_THREAD, words("about-thread")))
    return Select(words("lobby-options"), Control("option", table.id), tuple(options))
