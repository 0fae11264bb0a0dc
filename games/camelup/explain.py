"""For each move, the fact that most bears on it, as the coach gives it."""

from collections.abc import Sequence

from games.camelup.state import Pile, Public, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Restack
from games.coach.advice import Why
from games.engine import Move


def explain(view: View, moves: Sequence[Move]) -> list[Why]:
    return [_why(view.public, move) for move in moves]


def _why(public: Public, move: Move) -> Why:
    from games.camelup import expected_coins, odds  # NumPy loads only in the process that thinks

    position = public.position
    match move:
        case Bet(camel=camel):
            chances = odds.odds(position)
            coins = odds.ticket_worth(chances, camel, public.top_ticket(camel) or 0)
            return Why("bet", {"chance": chances.first[camel], "coins": coins})
        case Predict(camel=camel, pile=pile):
            chances = odds.odds(position)
            chance = (chances.winner if pile is Pile.WINNER else chances.loser)[camel]
            before = sum(card.pile is pile for card in public.predictions)
            return Why(pile.value, {"chance": chance, "before": before})
        case PlaceTile(space=space):
            tilings = expected_coins.sides([public.tiles, expected_coins.tiles_after(public, move)])
            landings = odds.outlook(position, tilings).landings[1, space]
            return Why("tile", {"landings": float(landings)})
        case Partner(partner=partner):
            tickets = sum(ticket.seat == partner for ticket in public.tickets)
            return Why("partner", {"count": tickets + public.pyramid_tickets.count(partner)})
        case Restack():
            return Why("restack")
    if public.rolls_left == 1:
        return Why("last_roll")
    return Why("roll", {"left": public.rolls_left - 1})
