"""Camel Up's events in words. Each line fits a phone."""

from bot.games.camelup.pieces import EMOJI, emoji, named, numeral, side_emoji
from bot.ui.message import lines
from bot.ui.scene import Scene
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


def tell(scene: Scene[Public], event: AnyEvent) -> str:
    words, names = scene.words, scene.names
    match event:
        case Placed():
            return words("camelup-placed")
        case Restacked(seat=seat, camel=camel):
            return words("camelup-restacked", name=names[seat], camel=named(camel, words))
        case Rolled():
            return lines(_roll(scene, event), _exception(scene, event), _landing(scene, event))
        case TicketTaken(ticket=ticket):
            backed = named(ticket.camel, words)
            return words("camelup-bet", name=names[ticket.seat], camel=backed, value=ticket.value)
        case TilePlaced(tile=tile):
            side = named(scene.public.edition.side_name(tile.side), words)
            return words("camelup-tile-placed", name=names[tile.seat], side=side, space=tile.space)
        case Predicted(seat=seat, pile=pile):
            return words(f"camelup-predicted-{pile}", name=names[seat])
        case Partnered(seat=seat, partner=partner):
            return words("camelup-partnered", name=names[seat], partner=names[partner])
        case LegPaid(leg=leg, first=first):
            return words("camelup-leg-over", leg=leg, camel=named(first, words))
        case RacePaid(winner=winner):
            return words("camelup-race-over", camel=named(winner, words))


def _roll(scene: Scene[Public], roll: Rolled) -> str:
    words = scene.words
    with_riders = f"{EMOJI[roll.camel]}+{emoji(roll.carried)}"
    return words(
        "camelup-rolled",
        name=scene.names[roll.seat],
        pips=roll.pips,
        camels=with_riders if roll.carried else named(roll.camel, words),
        start=roll.start,
        end=numeral(roll.end),
    )


def _exception(scene: Scene[Public], roll: Rolled) -> str:
    if roll.override is None:
        return ""
    shown, moved = EMOJI[roll.face], EMOJI[roll.camel]
    return scene.words(f"camelup-instead-{roll.override}", shown=shown, moved=moved)


def _landing(scene: Scene[Public], roll: Rolled) -> str:
    if (tile := roll.tile) is None:
        return ""
    side = side_emoji(tile.side, scene.public.edition)
    return scene.words(f"camelup-on-{tile.side}", side=side, name=scene.names[tile.seat])
