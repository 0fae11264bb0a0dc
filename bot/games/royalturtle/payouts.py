"""What a race's bets scored, in mid-match and at the end."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.royalturtle import pictures as art
from bot.games.royalturtle import pieces
from bot.ui.look import Ending
from bot.ui.message import Message, Picture, dotted, lines, signed
from bot.ui.names import MEDALS, SEAT_MARKS, spoken
from bot.ui.scene import Scene
from bot.words import Words
from games.engine import Event
from games.royalturtle.state import Public, State, points
from games.royalturtle.steps import RaceScored


def payout(scene: Scene[Public], race: RaceScored) -> Message:
    if not scene.pictures:
        return Message(body=lines(_podium(race), accounts(scene, race)))
    picture = _picture([race], range(len(race.scores)), scene.words)
    return Message(body=accounts(scene, race), picture=picture)


def accounts(scene: Scene[Public], race: RaceScored) -> str:
    """For each seat, what its bets scored, and its points so far."""

    def account(seat: int) -> str:
        total = scene.words("royalturtle-so-far", score=race.scores[seat])
        return f"{SEAT_MARKS[seat]} {scene.names[seat]} {_bets(race, seat)} · {total}"

    return lines(*map(account, range(len(race.scores))))


def ending(scene: Scene[Public], state: State, history: Sequence[Event]) -> Ending:
    words, public = scene.words, scene.public
    races = [event for event in history if isinstance(event, RaceScored)]
    seats = range(public.players)

    def account(seat: int) -> str:
        if not scene.pictures:
            bets = " / ".join(_bets(race, seat) for race in races)
            cards = pieces.emoji(state.secrets[seat].hand)
            return words("royalturtle-account", bets=bets, cards=cards)
        gains = (signed(sum(_won(race, seat))) for race in races)
        why = _bets(races[0], seat) if len(races) == 1 else dotted(gains)
        return f"{SEAT_MARKS[seat]} {why}"  # the mark finds the seat's row in the picture

    if scene.pictures:
        best_first = sorted(seats, key=lambda seat: -public.scores[seat])
        return Ending("", [*map(account, seats)], picture=_picture(races, best_first, words))
    podiums = (dotted((pieces.race_name(public, r.race, words), _podium(r))) for r in races)
    return Ending(lines(*podiums), [*map(account, seats)])


def _picture(races: Sequence[RaceScored], seats: Sequence[int], words: Words) -> Picture:
    def told(race: RaceScored) -> Iterator[str]:
        yield words("royalturtle-alt-podium", animals=spoken(race.podium, words))
        for seat in seats:
            bets, won = spoken(race.bets[seat], words), sum(_won(race, seat))
            yield words("royalturtle-alt-bets", seat=seat + 1, bets=bets, points=won)

    alt = " ".join(sentence for race in races for sentence in told(race))
    return Picture("scores.png", alt, partial(art.score_sheet, races, seats))


def _podium(race: RaceScored) -> str:
    return " ".join(
        f"{MEDALS[place]}{pieces.EMOJI[animal]}{signed(points(race.podium, animal))}"
        for place, animal in enumerate(race.podium, 1)
    )


def _bets(race: RaceScored, seat: int) -> str:
    scored = zip(race.bets[seat], _won(race, seat), strict=True)
    return " ".join(f"{pieces.EMOJI[bet]}{signed(won)}" for bet, won in scored)


def _won(race: RaceScored, seat: int) -> list[int]:
    return [points(race.podium, bet) for bet in race.bets[seat]]
