"""Camel Up's look: all that the shared screens need to show it."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.games.camelup import board, events, panels, payouts
from bot.games.camelup import pictures as art
from bot.games.camelup.coaching import COACHING
from bot.tables.table import ChosenOptions
from bot.ui.look import Ending, GameOption, Look
from bot.ui.message import Message, Picture, dotted
from bot.ui.scene import Scene
from bot.words import Words
from games.camelup.edition import EDITIONS, FIRST_EDITION, Edition
from games.camelup.events import AnyEvent, LegPaid, Predicted
from games.camelup.game import CAMEL_UP
from games.camelup.state import Public, Secret, State, View
from games.camelup.track import LAST_SPACE
from games.engine import Event

_PANELS = {
    "tile": panels.tile,
    "predict": panels.predict,
    "restack": panels.restack,
    "partner": panels.partner,
}


def edition_of(chosen: ChosenOptions) -> Edition:
    return EDITIONS[int(chosen.get("edition", FIRST_EDITION.number))]


class CamelUpLook(Look[Public, Secret]):
    game = CAMEL_UP
    coaching = COACHING
    help_notes = ("camelup-help-real-table",)
    recap = staticmethod(art.recap)
    emoji = "🐪"
    colour = 0xE8A33D
    rules_pages = (*art.PAGES[1], "rulings")

    def options(self, chosen: ChosenOptions) -> tuple[GameOption, ...]:
        return (
            GameOption("edition", tuple(EDITIONS), FIRST_EDITION.number, per_server=True),
            GameOption("next_leg", ("rotate", "continue"), edition_of(chosen).next_leg),
            GameOption("odds", (True, False), None),
        )

    def pitch(self, chosen: ChosenOptions, words: Words) -> str:
        return words("camelup-pitch-crazy" if edition_of(chosen).crazy else "camelup-pitch")

    def rules_for(self, chosen: ChosenOptions) -> tuple[str, ...]:
        number = edition_of(chosen).number
        return self.rules_pages if number == 1 else (*art.PAGES[number], f"rulings{number}")

    def board(self, scene: Scene[Public]) -> Message:
        public, words = scene.public, scene.words
        edition = words(f"choice-edition-{public.edition.number}")
        detail = dotted((words("camelup-leg", leg=public.leg), edition))
        return self.framed(board.board(scene), words, detail)

    def tell(self, scene: Scene[Public], event: AnyEvent) -> str:
        return events.tell(scene, event)

    def payout(self, scene: Scene[Public], event: LegPaid) -> Message:
        heading = scene.words("camelup-leg-payout", leg=event.leg)
        return self.framed(payouts.leg(scene, event), scene.words, heading)

    def ending(self, scene: Scene[Public], state: State, history: Sequence[Event]) -> Ending:
        return payouts.ending(scene, history)

    def hand(self, scene: Scene[Public], view: View) -> Message:
        return self.framed(panels.hand(scene, view), scene.words, scene.words("camelup-hand"))

    def has_secrets(self, view: View) -> bool:
        return bool(view.secret.predicted)

    def secrets(self, scene: Scene[Public], view: View) -> str:
        return panels.predictions_text(scene, view)

    def tips(self, public: Public) -> Mapping[str, bool]:
        spaces = [space for _, space in public.track]
        return {
            "aim": True,
            "leg": bool(public.rolled),
            "stack": len(set(spaces)) < len(spaces),
            "predict": max(spaces) > LAST_SPACE // 2,
            "tile": public.leg > 1,
        }

    def panel(self, scene: Scene[Public], view: View, name: str) -> Message:
        if name not in _PANELS:
            return self.hand(scene, view)
        heading = scene.words(f"camelup-button-{name}")
        return self.framed(_PANELS[name](scene, view), scene.words, heading)

    def receipt(self, scene: Scene[Public]) -> str:
        is_secret = any(isinstance(event, Predicted) for event in scene.recent[-1])
        return "" if is_secret else super().receipt(scene)

    def lesson(self, page: str, words: Words) -> Picture | None:
        if page not in art.LESSONS:
            return None
        return Picture("rules.png", words(f"camelup-rules-{page}-alt"), partial(art.lesson, page))

    def warm(self) -> None:
        art.warm()


LOOK = CamelUpLook()
