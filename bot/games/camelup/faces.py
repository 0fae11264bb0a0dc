"""What a tile's sides are called. The rules use the first edition's names for both editions."""

from games.camelup.edition import Edition
from games.camelup.track import Side

_RENAMED = {(2, Side.OASIS): "cheering", (2, Side.MIRAGE): "booing"}


def face(side: Side, edition: Edition) -> str:
    """The name under which the side's emoji, words and drawing are found."""
    return _RENAMED.get((edition.number, side), side)
