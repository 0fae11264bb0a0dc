"""What a Camel Up table lets its host choose."""

from bot.tables.table import ChosenOptions
from bot.ui.look import GameOption
from bot.ui.scene import Scene
from games.camelup.edition import EDITIONS, FIRST_EDITION, Edition
from games.camelup.state import Public


def offered(chosen: ChosenOptions) -> tuple[GameOption, ...]:
    return (
        GameOption("edition", tuple(EDITIONS), FIRST_EDITION.number, per_server=True),
        GameOption("next_leg", ("rotate", "continue"), edition_of(chosen).next_leg),
        GameOption("odds", (True, False), None),
    )


def edition_of(chosen: ChosenOptions) -> Edition:
    return EDITIONS[int(chosen.get("edition", FIRST_EDITION.number))]


def odds_are_on(scene: Scene[Public]) -> bool:
    return bool(scene.options.get("odds", scene.is_solo))
