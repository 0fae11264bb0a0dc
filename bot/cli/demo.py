"""`paddock demo`: a game against computers in the terminal, at a table like any in Discord."""

import asyncio
import sys
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from rich.markdown import Markdown
from rich.panel import Panel

from bot.background import Background
from bot.cli.terminal import console
from bot.tables import clocks, lobby, turns
from bot.tables.clock import Clock
from bot.tables.hall import Hall
from bot.tables.notation import move_words
from bot.tables.table import Person, Seat, Setup, Table
from bot.tables.timekeeper import Timekeeper
from bot.ui.camelup.look import CamelUpLook
from bot.ui.look import AnyLook
from bot.ui.message import Message, lines
from bot.ui.refusals import explain
from bot.ui.royalturtle.look import RoyalTurtleLook
from bot.ui.scene import scene_of
from bot.ui.standings import standings
from bot.words import ENGLISH, Catalogues
from bot.worker import Worker
from games.catalogue import GAMES
from games.engine import Level, Move, Refusal
from storage.store import Store

COMPUTERS = 2
LOOKS: dict[str, AnyLook] = {look.game.name: look for look in (CamelUpLook(), RoyalTurtleLook())}


def demo(game: str) -> None:
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        store = runner.run(Store.open(Path(folder, "demo.db")))
        session = _Demo(game, store, runner)
        try:
            session.play(is_person=sys.stdin.isatty())
        except (EOFError, KeyboardInterrupt):
            console().print()
        finally:
            session.thinker.close()
            runner.run(store.close())


class _Demo:
    """Reads the keyboard between runs of the event loop, so that Ctrl-C works at the prompt."""

    def __init__(self, game: str, store: Store, runner: asyncio.Runner) -> None:
        self.thinker = Worker(niceness=0)
        self._look = LOOKS[game]
        self._words = Catalogues()[ENGLISH]
        self._me = Person(1, self._words("demo-player"))
        self._store = store
        self._run = runner.run
        self._clock = Clock()
        self._hall = Hall(store, GAMES, self._clock, SystemRandom())
        self._timekeeper = Timekeeper(self._hall, self.thinker, Background())

    def play(self, is_person: bool) -> None:
        hall = self._hall
        table = self._run(hall.open(self._lobby()))
        table = self._run(hall.change(table.id, lobby.begin, self._me, hall.rng))
        self._tell(table)
        while table.is_open:
            if clocks.awaited(table):
                table = self._ask(table) if is_person else self._move(table, self._advice(table))
            else:
                if is_person:
                    self._run(asyncio.sleep(clocks.PACE / 2))
                self._clock.stop(clocks.wake_at(table))
                self._run(self._timekeeper.wake(table.id))
                table = hall.latest(table)
            self._tell(table)
        if finished := self._run(self._store.results.get(table.guild, table.id)):
            _show(self._look.board(scene_of(table, self._words, pictures=False)))
            _show(standings(finished, self._look, self._words)._replace(footer=""))

    def _lobby(self) -> Table:
        return Table(
            id=self._hall.new_id(),
            game=self._look.game,
            guild=1,
            channel=1,
            audience=1,
            language=ENGLISH,
            setup=Setup(),
            seats=(Seat(person=self._me.id, name=self._me.name), *[Seat()] * COMPUTERS),
            since=self._clock.now(),
        )

    def _ask(self, table: Table) -> Table:
        words, view = self._words, table.play.view(table.player(self._me.id))
        scene = scene_of(table, words, pictures=False)
        _show(self._look.board(scene))
        if self._look.has_secrets(view):
            _show(self._look.hand(scene, view))
        moves = table.game.moves(view)
        examples = {move.type: _typed(move) for move in reversed(moves)}.values()
        prompt = words("demo-prompt", moves=", ".join(f"`{x}`" for x in reversed(examples)))
        while True:
            _print(prompt)
            typed = input("> ").lower().split()
            if typed == ["quit"]:
                raise EOFError
            like = next((move for move in moves if [move.type] == typed[:1]), None)
            names = [word.partition("=")[0] for word in move_words(like)[1:]] if like else []
            if like and len(names) == len(typed) - 1:
                try:
                    return self._move(
                        table, (like.type, *map("=".join, zip(names, typed[1:], strict=True)))
                    )
                except Refusal as refusal:
                    _print(explain(refusal, table, words))

    def _advice(self, table: Table) -> tuple[str, ...]:
        seat = table.player(self._me.id)
        return move_words(table.record().advise(seat, Level.NORMAL, self._hall.rng))

    def _move(self, table: Table, words: tuple[str, ...]) -> Table:
        hall = self._hall
        return self._run(hall.change(table.id, turns.move, self._me, words, None, hall.rng))

    def _tell(self, table: Table) -> None:
        scene, events = scene_of(table, self._words), table.recent[-1]
        _print(lines(*(self._look.tell(scene, event) for event in events)))
        payouts = [event for event in events if event.is_payout]
        for payout in payouts if table.is_open else payouts[:-1]:
            _show(self._look.payout(scene, payout))


def _typed(move: Move) -> str:
    return " ".join(word.rpartition("=")[2] for word in move_words(move))


def _markdown(text: str) -> Markdown:
    """Discord keeps line breaks and has small print; Markdown proper does neither."""
    return Markdown(text.replace("-# ", "").replace("\n", "  \n"))


def _print(text: str) -> None:
    console().print(_markdown(text))


def _show(message: Message) -> None:
    body = _markdown(f"{message.body}\n\n{message.footer}")
    console().print(
        Panel(body, title=message.title, title_align="left", width=min(console().width, 80))
    )
