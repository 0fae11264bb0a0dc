"""The odds of a position that was typed in, with the board as it was understood."""

from functools import partial

from bot.games.camelup import panels
from bot.games.camelup.forecast import Forecast
from bot.games.camelup.look import LOOK
from bot.games.camelup.pictures import board_picture, pieces
from bot.games.camelup.pictures.course import COURSES
from bot.games.camelup.pieces import EMOJI, named
from bot.ui.drawing.svg import use
from bot.ui.message import Message, Picture, dotted, lines, paragraphs
from bot.ui.scene import Scene
from bot.words import Words
from games.camelup.edition import DieColour
from games.camelup.state import Options, Position, Public
from games.camelup.track import stacks


def odds(position: Position, forecast: Forecast, words: Words, pictures: bool) -> Message:
    edition = position.edition
    scene = Scene(0, _public(position), (), (), (), {}, False, words, pictures=False)
    panel, written = panels.odds(scene, forecast), _written(position, words)
    later = (_worths(value, forecast, words) for value in dict.fromkeys(edition.ticket_values[1:]))
    message = panel._replace(
        body=paragraphs("" if pictures else written, panel.body, lines(*later)),
        picture=Picture("board.png", written, partial(_draw, position)) if pictures else None,
    )
    detail = dotted((words("camelup-button-odds"), words(f"choice-edition-{edition.number}")))
    return LOOK.framed(message, words, detail)


def _worths(value: int, forecast: Forecast, words: Words) -> str:
    """What each camel's ticket of that value is worth. Which are left is not typed."""
    worths = (f"{EMOJI[c]}{forecast.worths[c, value]:+z.1f}" for c in forecast.racers)
    return words("camelup-position-worths", value=value, worths=" ".join(worths).replace("-", "−"))


def _written(position: Position, words: Words) -> str:
    spaces = {
        space: ", ".join(named(camel, words) for camel in stack)
        for space, stack in stacks(position.track).items()
    }
    for space, side in position.tiles.items():
        spaces[space] = named(position.edition.side_name(side), words)
    rolled = ", ".join(words(f"piece-{die}") for die in _rolled(position)) or words("none")
    return lines(
        words("camelup-position-heading"),
        *(f"{space}: {spaces[space]}" for space in sorted(spaces)),
        words("camelup-position-dice", dice=rolled),
    )


def _draw(position: Position) -> bytes:
    """The board, whose tiles have no owners and whose dice have no pips, since neither is typed."""
    edition = position.edition
    canvas, course = board_picture.draw(_public(position), ()), COURSES[edition.number]
    for space, side in position.tiles.items():
        canvas.stamp(pieces.tile(side, edition), course.ground(space))
    for die in _rolled(position):
        canvas.stamp(use("die", colour=pieces.COATS[die]), course.die_slot(die))
    return canvas.png()


def _public(position: Position) -> Public:
    """A game with only the camels in it."""
    options = Options.model_validate({"edition": position.edition.number})
    return Public(options=options, scores=(), track=position.track)


def _rolled(position: Position) -> list[DieColour]:
    return [die for die in position.edition.dice if die not in position.dice]
