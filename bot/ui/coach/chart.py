"""The review's chart. It is painted afresh, so draw it off the event loop."""

from bot.ui.drawing import chart, marks
from bot.ui.drawing.canvas import PLAIN
from bot.ui.drawing.svg import use
from games.coach.review import Chart


def chance_chart(game: Chart, seat: int) -> bytes:
    """One seat's chance to win, move by move, over the numbers of the legs or races."""
    line = chart.Line(game.chances, marks.SEAT_COLOURS[seat], "")
    stages = game.payouts if len(game.payouts) > 1 else ()
    markup = chart.line_chart([line], stages) + use("trophy", 48, 512, 0.9)
    return PLAIN.paint(markup, chart.SIZE).png()
