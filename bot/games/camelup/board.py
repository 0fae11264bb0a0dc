"""Camel Up's board, and its events in words."""

from functools import partial

from bot.games.camelup import pictures as art
from bot.games.camelup.options import odds_are_on
from bot.games.camelup.pieces import EMOJI, described, dice_line, emoji, emoji_track, named, piles
from bot.tables.notation import to_words
from bot.ui.message import Button, Message, Picture, Row, Style, dotted, lines, paragraphs
from bot.ui.names import SEAT_MARKS
from bot.ui.notices import rules_button
from bot.ui.scene import Scene
from games.camelup import legal
from games.camelup.events import (
    AnyEvent,
    LegPaid,
    Partnered,
    Placed,
    Predicted,
    RacePaid,
    Restacked,
    Rolled,
    TicketTaken,
    TilePlaced,
)
from games.camelup.state import Public
from games.camelup.track import CAMELS, Camel, ranking


def board(scene: Scene[Public]) -> Message:
    public, words = scene.public, scene.words
    order = words("camelup-order", camels=" ".join(EMOJI[c] for c in ranking(public.track)))
    draw = partial(art.board, public, scene.recent[-1])
    return Message(
        body=paragraphs(
            lines(
                order if scene.pictures else emoji_track(public, words), dice_line(public, words)
            ),
            lines(*(_player(scene, seat) for seat in range(public.players)), piles(public, words)),
        ),
        footer=lines(
            words("camelup-board-key"),
            "" if "odds" in scene.options else words(f"choice-odds-{odds_are_on(scene)}"),
        ),
        picture=Picture("board.png", described(public, words), draw) if scene.pictures else None,
        rows=_controls(scene),
    )


def tell(scene: Scene[Public], event: AnyEvent) -> str:
    words, names = scene.words, scene.names
    match event:
        case Placed():
            return words("camelup-placed")
        case Restacked(seat=seat, camel=camel):
            return words("camelup-restacked", name=names[seat], camel=named(camel, words))
        case Rolled():
            return _rolled(scene, event)
        case TicketTaken(ticket=ticket):
            camel_name = named(ticket.camel, words)
            return words(
                "camelup-bet", name=names[ticket.seat], camel=camel_name, value=ticket.value
            )
        case TilePlaced(tile=tile):
            side = named(tile.side, words)
            return words("camelup-tile-placed", name=names[tile.seat], side=side, space=tile.space)
        case Predicted(seat=seat, pile=pile):
            return words(f"camelup-predicted-{pile}", name=names[seat])
        case Partnered(seat=seat, partner=partner):
            return words("camelup-partnered", name=names[seat], partner=names[partner])
        case LegPaid(leg=leg, first=first):
            return words("camelup-leg-over", leg=leg, camel=named(first, words))
        case RacePaid(winner=winner):
            return words("camelup-race-over", camel=named(winner, words))


def _rolled(scene: Scene[Public], event: Rolled) -> str:
    words = scene.words
    roll = words(
        "camelup-rolled-carrying" if event.carried else "camelup-rolled",
        name=scene.names[event.seat],
        camel=named(event.camel, words),
        pips=event.pips,
        start=event.start,
        end=event.end,
        carried=emoji(event.carried),
    )
    if tile := event.tile:
        owner = scene.names[tile.seat]
        return lines(roll, words(f"camelup-on-{tile.side}", name=owner, space=tile.space))
    return roll


def _player(scene: Scene[Public], seat: int) -> str:
    public = scene.public
    held = [f"{EMOJI[t.camel]}{t.value}" for t in public.tickets if t.seat == seat]
    if rolls := public.pyramid_tickets.count(seat):
        held.append(f"🎲{rolls}")
    held += [f"{EMOJI[tile.side]}{tile.space}" for tile in public.tiles if tile.seat == seat]
    name = f"{SEAT_MARKS[seat]} {scene.names[seat]} 💰{public.scores[seat]}"
    return dotted((name, " ".join(held), scene.badges[seat]))


def _controls(scene: Scene[Public]) -> tuple[Row, ...]:
    words = scene.words

    def panel(name: str, icon: str) -> Button:
        return Button(words(f"camelup-button-{name}"), scene.control("panel", name), icon)

    def ticket(camel: Camel) -> Button:
        value = scene.public.top_ticket(camel)
        label = words("camelup-button-bet", value=value) if value else words("camelup-button-gone")
        control = scene.control("move", *to_words("bet", camel=camel))
        return Button(label, control, EMOJI[camel], disabled=not value)

    roll = Button(words("camelup-button-roll"), scene.control("move", "roll"), "🎲", Style.PRIMARY)
    restack = (panel("restack", "🔃"),) if legal.liftable(scene.public) else ()
    odds = (
        (Button(words("camelup-button-odds"), scene.control("odds"), "📊"),)
        if odds_are_on(scene)
        else ()
    )
    hand = Button(words("camelup-button-hand"), scene.control("hand"), "🃏")
    return (
        (roll, panel("tile", "🌴"), panel("predict", "🔮"), *restack),
        tuple(map(ticket, CAMELS)),
        (hand, *odds, rules_button("camelup", words)),
    )
