"""Camel Up in a terminal."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.text import Text

from games.camelup.edition import GREY
from games.camelup.state import Position, Public, State, own_predictions
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Restack, Roll
from games.camelup.track import LAST_SPACE, SHIFT, Camel, Side, stacks

TITLE = "Camel Up"
SCORE = "Coins"
HOLDINGS = "Holds"
SEAT_FIELDS = ("partner",)
ODDS = f"{__package__}.terminal_odds"
"""Named and not imported, since it loads NumPy."""
COLOURS: dict[str, str] = {
    Camel.BLUE: "dodger_blue1",
    Camel.GREEN: "green3",
    Camel.ORANGE: "dark_orange",
    Camel.YELLOW: "gold1",
    Camel.WHITE: "grey85",
    Camel.RED: "red1",
    Camel.PURPLE: "medium_purple1",
    Camel.BLACK: "grey50",
    GREY: "grey62",
}
_TILE_STYLES = {Side.OASIS: "bold green", Side.MIRAGE: "bold red"}


def stage(public: Public) -> str:
    stage = f"leg {public.leg}" if public.track else "before set-up"
    return f"{stage}, second edition" if public.edition.crazy else stage


def board(public: Public) -> list[RenderableType]:
    if not public.track:
        return []
    facts = [_listed("First to last: ", public.ranking)]
    if not public.finished:
        facts += [dice(public.dice), _tickets(public)]
    return [track(public.position), Group(*facts)]


def holdings(state: State, seat: int) -> Text:
    public = state.public
    if public.finished:
        cards = own_predictions(state.view(seat))
        return Text(", ").join(Text.assemble(named(camel), f" as {pile}") for camel, pile in cards)
    held = [Text.assemble(named(t.camel), f" {t.value}") for t in public.tickets if t.seat == seat]
    if pyramids := public.pyramid_tickets.count(seat):
        held.append(Text(f"pyramid x{pyramids}"))
    tiles = (tile for tile in public.tiles if tile.seat == seat)
    held += [Text(f"{public.edition.side_name(tile.side)} on {tile.space}") for tile in tiles]
    if (partner := public.partner_of(seat)) is not None:
        held.append(Text(f"partner of seat {partner}"))
    held += [Text(f"{card.pile} card") for card in public.predictions if card.seat == seat]
    return Text(", ").join(held)


def advice(move: Roll | Bet | PlaceTile | Predict | Restack | Partner, public: Public) -> Text:
    match move:
        case Roll():
            return Text("roll")
        case Bet():
            value = public.top_ticket(move.camel)
            return Text.assemble("take ", named(move.camel), f"'s leg ticket for {value}")
        case PlaceTile():
            side = public.edition.side_name(move.side)
            return Text(f"put their tile on space {move.space}, {side} side up")
        case Predict():
            return Text.assemble("predict ", named(move.camel), f" as the race's {move.pile}")
        case Restack():
            return Text.assemble("lift ", named(move.camel), " to the top of its stack")
        case Partner():
            return Text(f"become partners with seat {move.partner}")


def named(camel: str) -> Text:
    # White text cannot be read on a light terminal, so that camel keeps the terminal's own colour.
    return Text(camel, "bold" if camel is Camel.WHITE else f"bold {COLOURS[camel]}")


def dice(left: Iterable[str]) -> Text:
    return _listed("In the pyramid: ", left)


def track(position: Position) -> Group:
    """Stacks seen from the side, over the numbers of the spaces. Crazy camels point their way."""
    edition = position.edition

    def cell(camel: Camel) -> Text:
        initial = "K" if camel is Camel.BLACK else camel[0].upper()  # B is blue
        sign = "<" if camel in edition.crazy else " "
        return Text(f"{sign}{initial} ", f"bold grey3 on {COLOURS[camel]}")

    piled = stacks(position.track)
    cells = {
        (space, level): cell(camel)
        for space, stack in piled.items()
        for level, camel in enumerate(stack, start=1)
    }
    for space, side in position.tiles.items():
        cells[space, 1] = Text(f"{SHIFT[side]:+} ", _TILE_STYLES[side])
    spaces = range(min(1, *piled), max(LAST_SPACE, *piled) + 1)
    cells |= {(space, 0): Text(f"{space:>2} ", "dim") for space in spaces}
    rows = []
    for level in range(max(map(len, piled.values())), -1, -1):
        row = [cells.get((space, level), Text("   ")) for space in spaces]
        row.insert(spaces.index(LAST_SPACE) + 1, Text("|"))
        if edition.crazy:
            row.insert(spaces.index(1), Text("|"))
        rows.append(Text(" ", no_wrap=True, overflow="crop").join(row))
    return Group(*rows)


def _tickets(public: Public) -> Text:
    tops = ((camel, public.top_ticket(camel)) for camel in public.edition.racers)
    offers = [Text.assemble(named(camel), f" {value}") for camel, value in tops if value]
    return Text.assemble("Tickets on offer: ", Text(", ").join(offers) or "none")


def _listed(label: str, camels: Iterable[str]) -> Text:
    return Text.assemble(label, Text(", ").join(map(named, camels)))
