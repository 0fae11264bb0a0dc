"""The demo's keyboard and screen: reads moves as people type them, and prints messages."""

import re
from collections.abc import Collection, Sequence

from rich.markdown import Markdown
from rich.panel import Panel

from bot.cli.advise import has_odds, odds_of
from bot.features.coach.boards import HINTED_MOVES, coaching_of, hint_text
from bot.games.registry import TERMINAL_VIEWS
from bot.tables.notation import move_args, read_fields, to_args
from bot.tables.table import Table, TableReason
from bot.ui.look import AnyLook
from bot.ui.message import Message, lines, paragraphs
from bot.ui.notices import explain
from bot.ui.rules import rules_page
from bot.ui.scene import scene_of
from bot.ui.terminal import console
from bot.words import Words
from games.coach.advice import best_moves
from games.document import BadDocument
from games.engine import Refusal


class Prompt:
    """Asks a person for one move, typed as in `tile 5 oasis`."""

    def __init__(self, table: Table, seat: int, look: AnyLook, words: Words) -> None:
        self._table, self._look, self._words = table, look, words
        self._view = table.play.view(seat)
        self._has_odds = has_odds(table.game.name)
        terminal = TERMINAL_VIEWS[table.game.name]
        self._seat_fields: Collection[str] = getattr(terminal, "SEAT_FIELDS", ())
        self._last_kind = ""
        self._kinds: dict[str, dict[str, list[str]]] = {}
        """For each kind of move, the values that each of its fields takes."""
        for move in table.game.moves(self._view):
            kind, *fields = move_args(move)
            offered = self._kinds.setdefault(kind, {})
            for name, value in read_fields(fields).items():
                typed = self._renumbered(name, str(value), 1)
                if typed not in offered.setdefault(name, []):
                    offered[name].append(typed)

    def show_turn(self) -> None:
        """Prints the board, the hand, and the moves on offer."""
        scene = scene_of(self._table, self._words, pictures=False)
        show(self._look.board(scene))
        if self._look.has_secrets(self._view):
            show(self._look.hand(scene, self._view))
        self._list_moves()

    def read_move(self) -> tuple[str, ...]:
        """Answers `help`, `hint` and the like until a move is typed. `quit` raises `EOFError`."""
        while True:
            match input("> ").lower().split():
                case ["quit" | "exit" | "q"]:
                    raise EOFError
                case [] | ["help" | "?"]:
                    self._list_moves()
                case ["rules"]:
                    self._show_rules()
                    self._list_moves()
                case ["hint"] if self._look.coaching:
                    self._show_hint()
                case ["odds"] if self._has_odds:
                    self._show_odds()
                case [kind, *values]:
                    self._last_kind = kind
                    return self._as_move(kind, values)

    def explain(self, refusal: Refusal) -> None:
        """Says why the move just typed was refused, and what would do."""
        if refusal.reason is not TableReason.NO_SUCH_MOVE:
            say(explain(refusal, self._table, self._words))
        elif self._last_kind in self._kinds:
            say(self._words("demo-usage", usage=self._usage(self._last_kind)))
        else:
            say(self._words("demo-not-on-offer", kinds=", ".join(f"**{k}**" for k in self._kinds)))

    def _as_move(self, kind: str, values: Sequence[str]) -> tuple[str, ...]:
        """Checks the form alone, and leaves it to the rules to say why a move is not allowed."""
        fields = self._kinds.get(kind)
        if fields is None or len(fields) != len(values):
            raise Refusal(TableReason.NO_SUCH_MOVE)
        typed = zip(fields, values, strict=True)
        return to_args(kind, **{name: self._renumbered(name, value, -1) for name, value in typed})

    def _list_moves(self) -> None:
        usages = (f"- {self._usage(kind)}" for kind in self._kinds)
        hint = self._words("demo-hint") if self._look.coaching else ""
        odds = self._words("demo-odds") if self._has_odds else ""
        say(paragraphs(lines(self._words("demo-prompt"), *usages), lines(hint, odds)))

    def _show_hint(self) -> None:
        look, words, view = self._look, self._words, self._view
        record, explain_moves = self._table.packed_record(), coaching_of(look).explain
        best = best_moves(record, view.seat, explain_moves, HINTED_MOVES)
        hint = Message(body=hint_text(best, view.public, look, words), footer=words("hint-key"))
        show(look.framed(hint, words, words("button-hint")))

    def _show_rules(self) -> None:
        chosen = self._table.setup.options
        for page in range(len(self._look.rules_for(chosen))):
            show(rules_page(self._look, page, self._words, pictures=False, chosen=chosen))

    def _show_odds(self) -> None:
        try:
            for paragraph in odds_of(self._table.record()).page:
                console().print(paragraph, "")
        except BadDocument as fault:
            console().print(str(fault))

    def _usage(self, kind: str) -> str:
        return " ".join((f"**{kind}**", *map("/".join, self._kinds[kind].values())))

    def _renumbered(self, field: str, value: str, shift: int) -> str:
        """Shifts a seat's number, since a move counts from 0 and the board from 1."""
        is_seat = field in self._seat_fields and value.isdecimal()
        return str(int(value) + shift) if is_seat else value


def _markdown(text: str) -> Markdown:
    """Rewrites Discord's dialect: its small print, its one-line quotes and its line breaks."""
    return Markdown(re.sub(r"(?m)^(-#|>) ", "", text).replace("\n", "  \n"))


def _width() -> int:
    return min(console().width, 80)


def say(text: str) -> None:
    console().print(_markdown(text), width=_width())


def show(message: Message) -> None:
    body = _markdown(f"{message.body}\n\n{message.footer}")
    console().print(Panel(body, title=message.title, title_align="left", width=_width()))
