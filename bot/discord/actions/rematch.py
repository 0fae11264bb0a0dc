"""Who sits at a rematch, and with which options."""

from bot.discord.actions.start_request import StartRequest
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.tables.table import Seat, Setup
from games.engine import Refusal
from storage.results import Result


def rematch_of(ctx: InteractionContext, result: Result) -> tuple[StartRequest, list[Seat]]:
    """The same people, with whoever pressed as host. A computer sits for anyone who left."""
    if all(seat.person != ctx.who.id for seat in result.seats):
        raise Refusal(CommandReason.DID_NOT_PLAY, game=result.game)
    others = [
        Seat(person=seat.person, name=seat.name, invited=True)
        for seat in result.seats
        if seat.person not in (None, ctx.who.id) and not seat.quit
    ]
    setup = Setup.model_validate_json(result.setup)
    computers = len(result.seats) - len(others) - 1
    request = StartRequest(game=result.game, computers=computers, is_rematch=True, **dict(setup))
    # From /replay it may be pressed in a channel that the others cannot see.
    return request, others if ctx.channel == result.channel else []
