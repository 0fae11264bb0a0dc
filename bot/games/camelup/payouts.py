"""Camel Up's payouts: who gained what, and why. Without a picture, the words give every item."""

from collections.abc import Sequence
from functools import partial

from bot.games.camelup import pictures as art
from bot.games.camelup.pieces import EMOJI, named
from bot.ui.look import Ending
from bot.ui.message import Message, Picture, dotted, lines, signed
from bot.ui.names import SEAT_MARKS
from bot.ui.scene import Scene
from bot.words import Words
from games.camelup.events import LegPaid, Purse, RacePaid, Rolled
from games.camelup.payouts import PYRAMID_TICKET_PAYS, TILE_PAYS
from games.camelup.state import STARTING_COINS, Pile, Public
from games.engine import Event

MOST_LEGS_LISTED = 12
"""Tiles can make a race last more legs than a message could list. Beyond this, only their sum."""


def leg(scene: Scene[Public], paid: LegPaid) -> Message:
    words = scene.words

    def account(seat: int) -> str:
        purse, gains = paid.purses[seat], () if scene.pictures else _leg_gains(paid, seat)
        heading = f"{SEAT_MARKS[seat]} {scene.names[seat]} 💰{purse.before}→**{purse.after}**"
        items = " ".join(f"{EMOJI[piece]}{signed(pays)}" for piece, pays in gains)
        return dotted((heading, items, _no_debt(purse, words)))

    places = words(
        "camelup-leg-places", first=named(paid.first, words), second=named(paid.second, words)
    )
    holders = (seat for seat in range(len(paid.purses)) if _leg_gains(paid, seat))
    body = lines(places, *map(account, holders))
    if not scene.pictures:
        key = words("camelup-leg-key"), words("camelup-leg-key-partners") if paid.shares else ""
        return Message(body=body, footer=lines(*key))
    draw = partial(art.leg_payout, paid, scene.plain_names)
    return Message(body=body, picture=Picture("payout.png", _leg_alt(scene, paid), draw))


def ending(scene: Scene[Public], history: Sequence[Event]) -> Ending:
    public, words = scene.public, scene.words
    race = next(event for event in history if isinstance(event, RacePaid))
    legs = [event for event in history if isinstance(event, LegPaid)]
    tiles = [event.tile.seat for event in history if isinstance(event, Rolled) and event.tile]

    def account(seat: int) -> str:
        by_leg = [leg.purses[seat].after - leg.purses[seat].before for leg in legs]
        if scene.pictures or len(legs) > MOST_LEGS_LISTED:
            by_leg = [sum(by_leg)]
        earned = signed(tiles.count(seat) * TILE_PAYS)
        own = [card for card in race.cards if card.seat == seat]
        cards = " ".join(f"{EMOJI[c.pile]}{EMOJI[c.camel]}{signed(c.pays)}" for c in own)
        if own and scene.pictures:  # the picture has each card
            cards = f"🔮{signed(sum(card.pays for card in own))}"
        return dotted(
            (
                "" if scene.pictures else words("camelup-account-start", coins=STARTING_COINS),
                words("camelup-account-legs", coins=" ".join(map(signed, by_leg))),
                words("camelup-account-tiles", coins=earned) if seat in tiles else "",
                cards,
                _no_debt(race.purses[seat], words),
            )
        )

    def turned_over(pile: Pile) -> str:
        cards = " ".join(EMOJI[card.camel] for card in race.cards if card.pile is pile)
        return cards and words(f"camelup-revealed-{pile}", cards=cards)

    last, space = public.track[0]
    draw = partial(art.result, race, scene.plain_names, scene.places)
    return Ending(
        summary=lines(
            words("camelup-ended-backwards", camel=named(last, words)) if space < 1 else "",
            words(
                "camelup-race-places",
                winner=named(race.winner, words),
                loser=named(race.loser, words),
            ),
            *(() if scene.pictures else map(turned_over, Pile)),
        ),
        accounts=[account(seat) for seat in range(public.players)],
        picture=Picture("result.png", _reveal_alt(scene, race), draw) if scene.pictures else None,
    )


def _leg_gains(paid: LegPaid, seat: int) -> list[tuple[str, int]]:
    """The name of each piece that paid the seat, with what it paid."""
    gains = [(str(ticket.camel), pays) for ticket, pays in paid.tickets if ticket.seat == seat]
    if rolls := paid.pyramid_tickets.count(seat):
        gains.append(("pyramid", rolls * PYRAMID_TICKET_PAYS))
    return gains + [("partner", share.pays) for share in paid.shares if share.seat == seat]


def _no_debt(purse: Purse, words: Words) -> str:
    return words("camelup-no-debt") if purse.after != purse.before + purse.gain else ""


def _leg_alt(scene: Scene[Public], paid: LegPaid) -> str:
    words = scene.words

    def items(seat: int) -> str:
        gains = _leg_gains(paid, seat)
        listed = ", ".join(f"{words(f'piece-{piece}')} {signed(pays)}" for piece, pays in gains)
        return listed and f"{scene.plain_names[seat]}: {listed}."

    first, second = words(f"piece-{paid.first}"), words(f"piece-{paid.second}")
    places = words("camelup-leg-alt", first=first, second=second)
    return " ".join(filter(None, (places, *map(items, range(len(paid.purses))))))


def _reveal_alt(scene: Scene[Public], race: RacePaid) -> str:
    words = scene.words

    def cards(pile: Pile) -> str:
        return ", ".join(
            f"{SEAT_MARKS[card.seat]} {words(f'piece-{card.camel}')} {signed(card.pays)}"
            for card in race.cards
            if card.pile is pile
        ) or words("none")

    # Names stand once, since alt text has room for 1,024 characters and there may be 40 cards.
    players = ", ".join(map(" ".join, zip(SEAT_MARKS, scene.plain_names, strict=False)))
    return f"{players}. " + " ".join(
        words(f"camelup-reveal-{pile}-alt", camel=words(f"piece-{camel}"), cards=cards(pile))
        for pile, camel in zip(Pile, (race.winner, race.loser), strict=True)
    )
