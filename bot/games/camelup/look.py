"""Camel Up behind the interface that messages are built through."""

from collections.abc import Sequence
from functools import partial

from bot.games.camelup import board, options, panels, payouts
from bot.games.camelup import pictures as art
from bot.tables.table import ChosenOptions
from bot.ui.look import Ending, GameOption, Look
from bot.ui.message import Message, Picture
from bot.ui.scene import Scene
from bot.words import Words
from games.camelup.events import AnyEvent, LegPaid, Predicted
from games.camelup.game import CAMEL_UP
from games.camelup.state import Public, Secret, State, View
from games.engine import Event
from games.record import Record

_PANELS = {"tile": panels.tile, "predict": panels.predict, "restack": panels.restack}


class CamelUpLook(Look[Public, Secret]):
    game = CAMEL_UP
    emoji = "🐪"
    colour = 0xE8A33D
    rules_pages = tuple(art.LESSONS)

    def options(self, chosen: ChosenOptions) -> tuple[GameOption, ...]:
        return options.offered(chosen)

    def board(self, scene: Scene[Public]) -> Message:
        leg = scene.words("camelup-leg", leg=scene.public.leg)
        return self.framed(board.board(scene), scene.words, leg)

    def tell(self, scene: Scene[Public], event: AnyEvent) -> str:
        return board.tell(scene, event)

    def payout(self, scene: Scene[Public], event: LegPaid) -> Message:
        heading = scene.words("camelup-leg-payout", leg=event.leg)
        return self.framed(payouts.leg(scene, event), scene.words, heading)

    def ending(self, scene: Scene[Public], state: State, history: Sequence[Event]) -> Ending:
        return payouts.ending(scene, history)

    def hand(self, scene: Scene[Public], view: View) -> Message:
        return self.framed(panels.hand(scene, view), scene.words, scene.words("camelup-hand"))

    def has_secrets(self, view: View) -> bool:
        return bool(view.secret.predicted)

    def panel(self, scene: Scene[Public], view: View, name: str) -> Message:
        if name not in _PANELS:
            return self.hand(scene, view)
        heading = scene.words(f"camelup-button-{name}")
        return self.framed(_PANELS[name](scene, view), scene.words, heading)

    def receipt(self, scene: Scene[Public]) -> str:
        is_secret = any(isinstance(event, Predicted) for event in scene.recent[-1])
        return "" if is_secret else super().receipt(scene)

    def lesson(self, page: str, words: Words) -> Picture:
        return Picture("rules.png", words(f"camelup-rules-{page}-alt"), partial(art.lesson, page))

    def recap(self, record: Record) -> bytes:
        return art.recap(record)

    def warm(self) -> None:
        art.warm()
        for page in self.rules_pages:
            art.lesson(page)


LOOK = CamelUpLook()
