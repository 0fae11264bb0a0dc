"""What each step of Camel Up does."""

from typing import TypeAlias

from games.camelup import legal, payouts, track
from games.camelup.events import (
    AnyEvent,
    Partnered,
    Placed,
    Predicted,
    Restacked,
    Rolled,
    TicketTaken,
    TilePlaced,
)
from games.camelup.legal import Illegal
from games.camelup.state import FaceDown, Public, State, Ticket, Tile
from games.camelup.steps import AnyStep, Bet, Die, Partner, Place, PlaceTile, Predict, Restack, Roll
from games.engine import Refusal, Untimely, put

Resolved: TypeAlias = tuple[State, list[AnyEvent]]


def resolve(state: State, step: AnyStep) -> Resolved:
    match step:
        case Place():
            return _place(state, step)
        case Restack():
            return _restack(state, step)
        case Roll():
            return _roll(state, step)
        case Die():
            return _die(state, step)
        case Bet():
            return _bet(state, step)
        case PlaceTile():
            return _place_tile(state, step)
        case Predict():
            return _predict(state, step)
        case Partner():
            return _partner(state, step)


def _place(state: State, step: Place) -> Resolved:
    if state.public.track:
        raise Refusal(Untimely.WRONG_CHANCE)
    edition = state.public.edition
    for camel, _ in step.camels:
        _require_among(edition.camels, camel)
    each_once = sorted(camel for camel, _ in step.camels) == sorted(edition.camels)
    if not each_once or any(space not in edition.starts(camel) for camel, space in step.camels):
        raise Refusal(Illegal.BAD_PLACE)
    public = state.public.but(track=track.in_order(step.camels), due=(0,))
    return state.but(public=public), [Placed(track=public.track)]


def _restack(state: State, step: Restack) -> Resolved:
    public = state.public
    if not public.edition.restacking:
        raise Refusal(Illegal.NO_RESTACKING)
    _require_among(public.edition.racers, step.camel)
    if public.lifted is None:
        raise Refusal(Illegal.RESTACK_TOO_LATE)
    if step.camel not in legal.liftable(public):
        raise Refusal(Illegal.CANNOT_LIFT, camels=legal.liftable(public))
    lifted_last = tuple(sorted(public.track, key=lambda placed: placed[0] is step.camel))
    public = public.but(
        track=track.in_order(lifted_last),
        lifted=(*public.lifted, step.camel),
        decision=public.decision + 1,
    )
    return state.but(public=public), [Restacked(seat=step.seat, camel=step.camel)]


def _roll(state: State, step: Roll) -> Resolved:
    taken = (*state.public.pyramid_tickets, step.seat)
    public = state.public.but(pyramid_tickets=taken, roller=step.seat, due=(), lifted=None)
    return state.but(public=public), []


def _die(state: State, step: Die) -> Resolved:
    public, roller = state.public, state.public.roller
    if roller is None:
        raise Refusal(Untimely.WRONG_CHANCE)
    _require_among(public.edition.camels, step.camel)
    if public.edition.die_of(step.camel) not in public.dice:
        raise Refusal(Illegal.DIE_IS_OUT)
    rolled = _move_camel(public, roller, step)
    scores = public.scores
    if tile := rolled.tile:
        scores = put(scores, tile.seat, scores[tile.seat] + payouts.TILE_PAYS)
    dice = (*public.rolled, (step.camel, step.pips))
    public = _end_turn(public, roller, track=rolled.track, rolled=dice, scores=scores, roller=None)
    if public.rolls_left and not track.has_crossed(public.track):
        return state.but(public=public), [rolled]

    leg = payouts.pay_leg(public)
    public = public.but(scores=tuple(purse.after for purse in leg.purses))
    if not track.has_crossed(public.track):
        return state.but(public=_next_leg(public, roller)), [rolled, leg]

    race = payouts.pay_race(public, state.secrets)
    public = public.but(scores=tuple(purse.after for purse in race.purses), due=(), finished=True)
    return state.but(public=public), [rolled, leg, race]


def _move_camel(public: Public, roller: int, die: Die) -> Rolled:
    camel, override = public.edition.mover(public.track, die.camel)
    start, direction = dict(public.track)[camel], public.edition.direction(camel)
    tile = public.tile_on(start + direction * die.pips)
    return Rolled(
        seat=roller,
        camel=camel,
        pips=die.pips,
        start=start,
        carried=tuple(track.group(public.track, camel)[1:]),
        tile=tile,
        track=track.move(public.track, camel, die.pips, tile.side if tile else None, direction),
        override=override,
    )


def _bet(state: State, step: Bet) -> Resolved:
    public = state.public
    _require_among(public.edition.racers, step.camel)
    value = public.top_ticket(step.camel)
    if value is None:
        raise Refusal(Illegal.NO_TICKET, camels=legal.open_bets(public))
    ticket = Ticket(seat=step.seat, camel=step.camel, value=value)
    public = _end_turn(public, step.seat, tickets=(*public.tickets, ticket))
    return state.but(public=public), [TicketTaken(ticket=ticket)]


def _place_tile(state: State, step: PlaceTile) -> Resolved:
    public = state.public
    if fault := legal.tile_fault(public, step.seat, step.space, step.side):
        raise Refusal(fault, spaces=legal.tile_spaces(public, step.seat, step.side))
    tile = Tile(seat=step.seat, space=step.space, side=step.side)
    public = _end_turn(public, step.seat, tiles=public.tiles_with(tile))
    return state.but(public=public), [TilePlaced(tile=tile)]


def _predict(state: State, step: Predict) -> Resolved:
    secret, edition = state.secrets[step.seat], state.public.edition
    _require_among(edition.racers, step.camel)
    if step.camel in secret.predicted:
        raise Refusal(Illegal.CARD_USED, camels=secret.hand(edition))
    piles = (*state.public.predictions, FaceDown(seat=step.seat, pile=step.pile))
    state = state.but(
        public=_end_turn(state.public, step.seat, predictions=piles),
        secrets=put(
            state.secrets, step.seat, secret.but(predicted=(*secret.predicted, step.camel))
        ),
    )
    return state, [Predicted(seat=step.seat, pile=step.pile)]


def _partner(state: State, step: Partner) -> Resolved:
    public = state.public
    if fault := legal.partner_fault(public, step.seat, step.partner):
        raise Refusal(fault, seats=tuple(legal.open_partners(public, step.seat)))
    pairs = (*public.partnerships, (step.seat, step.partner))
    public = _end_turn(public, step.seat, partnerships=pairs)
    return state.but(public=public), [Partnered(seat=step.seat, partner=step.partner)]


def _require_among(camels: tuple[track.Camel, ...], camel: track.Camel) -> None:
    if camel not in camels:
        raise Refusal(Illegal.NOT_IN_RACE, camels=camels)


def _end_turn(public: Public, seat: int, **changes: object) -> Public:
    due = ((seat + 1) % public.players,)
    return public.but(due=due, decision=public.decision + 1, lifted=None, **changes)


def _next_leg(public: Public, last_roller: int) -> Public:
    before = public.starter if public.options.next_leg == "rotate" else last_roller
    starter = (before + 1) % public.players
    return public.but(
        leg=public.leg + 1,
        starter=starter,
        due=(starter,),
        rolled=(),
        pyramid_tickets=(),
        tickets=(),
        tiles=(),
        partnerships=(),
    )
