"""Camel Up's pieces in text. Each camel has a shape as well as a colour."""

from collections.abc import Iterable

from bot.ui.message import lines
from bot.ui.names import SEAT_MARKS, spoken
from bot.words import Words
from games.camelup.state import Pile, Public, Tile
from games.camelup.track import LAST_SPACE, Camel, Side, stacks

EMOJI: dict[str, str] = {
    Camel.BLUE: "🔵",
    Camel.GREEN: "💚",
    Camel.ORANGE: "🔶",
    Camel.YELLOW: "⭐",
    Camel.WHITE: "⬜",
    Side.OASIS: "🌴",
    Side.MIRAGE: "🌵",
    Pile.WINNER: "🏆",
    Pile.LOSER: "🐌",
}


def named(piece: str, words: Words) -> str:
    return f"{EMOJI[piece]} {words(f'piece-{piece}')}"


def emoji(camels: Iterable[str]) -> str:
    return "".join(EMOJI[camel] for camel in camels)


def tile_text(tile: Tile) -> str:
    return f"{EMOJI[tile.side]}{'+1' if tile.side is Side.OASIS else '−1'} {SEAT_MARKS[tile.seat]}"


def emoji_track(public: Public, words: Words) -> str:
    """One line for each space in use, the leader first: a long row would wrap on a phone."""
    spaces = {space: emoji(reversed(stack)) for space, stack in stacks(public.track).items()}
    spaces |= {tile.space: tile_text(tile) for tile in public.tiles}
    rows = {space: f"`{space:2}` {spaces[space]}" for space in sorted(spaces, reverse=True)}
    past = [row for space, row in rows.items() if space > LAST_SPACE]
    before = [row for space, row in rows.items() if space <= LAST_SPACE]
    return lines(*past, words("camelup-finish-line"), *before, words("camelup-track-key"))


def dice_line(public: Public, words: Words) -> str:
    return words("camelup-dice", dice=emoji(public.dice) or words("none"))


def piles(public: Public, words: Words) -> str:
    """Whose cards lie on each pile of predictions, oldest first."""

    def line(pile: Pile) -> str:
        seats = "".join(SEAT_MARKS[card.seat] for card in public.predictions if card.pile is pile)
        return seats and words(f"camelup-pile-{pile}", seats=seats)

    return lines(*map(line, Pile))


def described(public: Public, words: Words) -> str:
    """The position in plain words, for someone who cannot see the picture."""
    camels = (
        words("camelup-alt-stack", space=space, camels=spoken(reversed(stack), words))
        for space, stack in reversed(stacks(public.track).items())
    )
    tiles = (
        words("camelup-alt-tile", space=tile.space, side=words(f"piece-{tile.side}"))
        for tile in public.tiles
    )
    dice = words("camelup-alt-dice", dice=spoken(public.dice, words))
    return " ".join((words("camelup-alt"), *camels, *tiles, dice))
