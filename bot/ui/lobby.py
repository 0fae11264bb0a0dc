"""The lobby, as the channel sees it, and its options."""

from collections import defaultdict

from bot.tables.table import Setup, Table
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import (
    Button,
    Message,
    Option,
    Row,
    Select,
    Style,
    dotted,
    lines,
    paragraphs,
    small,
)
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

    def button(verb: str, emoji: str = "", style: Style = Style.PLAIN) -> Button:
        return Button(words(f"button-{verb}"), Control(verb, table.id), emoji, style)

    def change_computers(label: str, wanted: int) -> Button:
        return Button(words(label), Control("computers", table.id, computers, (str(wanted),)))

    for_the_host = (
        (change_computers("button-add-computer", computers + 1), not full),
        (change_computers("button-remove-computer", computers - 1), computers > 0),
        (button("call", "📣"), may_join and not table.has_called),
        (button("options", "⚙️"), True),
    )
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
                button("join", style=Style.PRIMARY),
                button("leave"),
                button("begin", style=Style.GO),
                rules_button(table.game.name, words, table.id),
            ),
            tuple(each for each, applies in for_the_host if applies),
        ),
    )


def options_panel(table: Table, look: AnyLook, words: Words) -> Message:
    """A menu for the game's own options, one for the clock and one for the computers."""
    menus = defaultdict[str, list[Option]](list)
    for choice in choices(table.setup, look):
        menu = choice.name if choice.name in Setup.model_fields else "rules"
        menus[menu].append(choice.option(words))
    rows: list[Row] = [
        Select(words(f"lobby-menu-{menu}"), Control("option", table.id, number), tuple(options))
        for number, (menu, options) in enumerate(menus.items())
    ]
    if table.channel == table.audience:
        to_thread = Control("option", table.id, args=(TO_THREAD,))
        rows.append((Button(words("button-to-thread"), to_thread, "🧵"),))
    body = lines(words("lobby-options"), _chosen(table, look, words))
    return look.framed(Message(body=body, rows=tuple(rows)), words, words("button-options"))


def _chosen(table: Table, look: AnyLook, words: Words) -> str:
    chosen = (choice for choice in choices(table.setup, look) if choice.is_chosen)
    shown = (choice for choice in chosen if choice.name != "difficulty" or table.computers)
    return small(f"⚙️ {dotted(choice.label(words) for choice in shown)}")
