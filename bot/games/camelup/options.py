"""What a Camel Up table lets its host choose."""

from bot.tables.table import ChosenOptions
from bot.ui.look import GameOption
from bot.ui.scene import Scene
from games.camelup.state import Public


def offered(chosen: ChosenOptions) -> tuple[GameOption, ...]:
    return (
        GameOption("next_leg", ("rotate", "continue"), "rotate"),
        GameOption("odds", (True, False), None),
    )


def odds_are_on(scene: Scene[Public]) -> bool:
    return bool(scene.options.get("odds", scene.is_solo))
