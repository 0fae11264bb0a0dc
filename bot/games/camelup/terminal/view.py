"""Camel Up in a terminal."""

from collections.abc import Iterable, Mapping

from rich.console import Group, RenderableType
from rich.text import Text

from games.camelup.state import Public, State
from games.camelup.steps import Bet, PlaceTile, Predict, Restack, Roll
from games.camelup.track import LAST_SPACE, SHIFT, Camel, Side, Track, ranking, stacks

TITLE = "Camel Up"
SCORE = "Coins"
HOLDINGS = "Holds"
COLOURS: dict[str, str] = {
    Camel.BLUE: "dodger_blue1",
    Camel.GREEN: "green3",
    Camel.ORANGE: "dark_orange",
    Camel.YELLOW: "gold1",
    Camel.WHITE: "grey85",
}
_TILE_STYLES = {Side.OASIS: "bold green", Side.MIRAGE: "bold red"}


def stage(public: Public) -> str:
    return f"leg {public.leg}" if public.track else "before set-up"


def board(public: Public) -> list[RenderableType]:
    if not public.track:
        return []
    facts = [_listed("First to last: ", ranking(public.track))]
    if not public.finished:
        facts.append(dice(public.dice))
    return [track(public.track, {tile.space: tile.side for tile in public.tiles}), Group(*facts)]


def holdings(state: State, seat: int) -> Text:
    public = state.public
    if public.finished:
        piles = [card.pile for card in public.predictions if card.seat == seat]
        cards = zip(state.secrets[seat].predicted, piles, strict=True)
        return Text(", ").join(Text.assemble(named(camel), f" as {pile}") for camel, pile in cards)
    held = [Text.assemble(named(t.camel), f" {t.value}") for t in public.tickets if t.seat == seat]
    if pyramids := public.pyramid_tickets.count(seat):
        held.append(Text(f"pyramid x{pyramids}"))
    held += [Text(f"{tile.side} on {tile.space}") for tile in public.tiles if tile.seat == seat]
    held += [Text(f"{card.pile} card") for card in public.predictions if card.seat == seat]
    return Text(", ").join(held)


def advice(move: Roll | Bet | PlaceTile | Predict | Restack, public: Public) -> Text:
    match move:
        case Roll():
            return Text("roll")
        case Bet():
            value = public.top_ticket(move.camel)
            return Text.assemble("take ", named(move.camel), f"'s leg ticket for {value}")
        case PlaceTile():
            return Text(f"put their tile on space {move.space}, {move.side} side up")
        case Predict():
            return Text.assemble("predict ", named(move.camel), f" as the race's {move.pile}")
        case Restack():
            return Text.assemble("lift ", named(move.camel), " to the top of its stack")


def named(camel: str) -> Text:
    # White ink would vanish on a light terminal.
    return Text(camel, "bold" if camel is Camel.WHITE else f"bold {COLOURS[camel]}")


def dice(left: Iterable[str]) -> Text:
    return _listed("In the pyramid: ", left)


def track(camels: Track, tiles: Mapping[int, Side]) -> Group:
    """Stacks seen from the side, each camel as its initial, over the numbers of the spaces."""
    piled = stacks(camels)
    cells = {
        (space, level): Text(f" {camel[0].upper()} ", f"bold grey3 on {COLOURS[camel]}")
        for space, stack in piled.items()
        for level, camel in enumerate(stack, start=1)
    }
    for space, side in tiles.items():
        cells[space, 1] = Text(f"{SHIFT[side]:+} ", _TILE_STYLES[side])
    spaces = range(1, max(LAST_SPACE, *piled) + 1)
    cells |= {(space, 0): Text(f"{space:>2} ", "dim") for space in spaces}
    rows = []
    for level in range(max(map(len, piled.values())), -1, -1):
        row = [cells.get((space, level), Text("   ")) for space in spaces]
        row.insert(LAST_SPACE, Text("|"))
        rows.append(Text(" ", no_wrap=True, overflow="crop").join(row))
    return Group(*rows)


def _listed(label: str, camels: Iterable[str]) -> Text:
    return Text.assemble(label, Text(", ").join(map(named, camels)))
