"""Camel Up's payouts, itemised so that anyone can check them."""

from collections.abc import Sequence

from bot.games.camelup.pieces import EMOJI, named
from bot.ui.controls import Control
from bot.ui.look import Ending
from bot.ui.message import Button, Message, dotted, lines, paragraphs, signed
from bot.ui.scene import Scene
from games.camelup.events import LegPaid, RacePaid, Rolled
from games.camelup.payouts import PYRAMID_TICKET_PAYS, TILE_PAYS
from games.camelup.state import STARTING_COINS, Pile, Public
from games.engine import Event

MOST_LEGS_LISTED = 12
"""Mirages can drag a race out past what a message holds. Each leg's own payout has the items."""


def leg(scene: Scene[Public], paid: LegPaid) -> Message:
    words = scene.words

    def account(seat: int) -> str:
        purse = paid.purses[seat]
        items = [
            f"{EMOJI[ticket.camel]} {signed(pays)}"
            for ticket, pays in paid.tickets
            if ticket.seat == seat
        ]
        if rolls := paid.pyramid_tickets.count(seat):
            items.append(f"🎲 {signed(rolls * PYRAMID_TICKET_PAYS)}")
        if purse.after != purse.before + purse.gain:
            items.append(words("camelup-no-debt"))
        heading = f"{scene.names[seat]} 💰{purse.before} → **{purse.after}**"
        return dotted((heading, *items))

    places = words(
        "camelup-leg-places", first=named(paid.first, words), second=named(paid.second, words)
    )
    return Message(
        body=paragraphs(places, lines(*map(account, range(len(paid.purses))))),
        footer=words("camelup-leg-key"),
    )


def ending(scene: Scene[Public], history: Sequence[Event]) -> Ending:
    words = scene.words
    race = next(event for event in history if isinstance(event, RacePaid))
    legs = [event for event in history if isinstance(event, LegPaid)]
    tiles = [event.tile.seat for event in history if isinstance(event, Rolled) and event.tile]

    def account(seat: int) -> str:
        purse = race.purses[seat]
        cards = [
            f"{EMOJI[card.pile]}{EMOJI[card.camel]} {signed(card.pays)}"
            for card in race.cards
            if card.seat == seat
        ]
        if purse.after != purse.before + purse.gain:
            cards.append(words("camelup-no-debt"))
        by_leg = [leg.purses[seat].after - leg.purses[seat].before for leg in legs]
        gains = " ".join(map(signed, by_leg if len(legs) <= MOST_LEGS_LISTED else [sum(by_leg)]))
        earned = signed(tiles.count(seat) * TILE_PAYS)
        return dotted(
            (
                words("camelup-account", start=STARTING_COINS, legs=gains),
                words("camelup-account-tiles", coins=earned) if seat in tiles else "",
                *cards,
            )
        )

    def turned_over(pile: Pile) -> str:
        cards = " ".join(EMOJI[card.camel] for card in race.cards if card.pile is pile)
        return cards and words(f"camelup-revealed-{pile}", cards=cards)

    places = words(
        "camelup-race-places", winner=named(race.winner, words), loser=named(race.loser, words)
    )
    review = Button(words("camelup-button-review"), Control("review", scene.table), "🔍")
    return Ending(
        summary=lines(places, *map(turned_over, Pile)),
        accounts=[account(seat) for seat in range(scene.public.players)],
        buttons=(review,),
    )
