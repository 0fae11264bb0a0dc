"""What a race's bets scored, in mid-match and at the end."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.royalturtle import pictures as art
from bot.games.royalturtle import pieces
from bot.ui.look import Ending
from bot.ui.message import Message, Picture, dotted, lines, signed
from bot.ui.names import MEDALS, SEAT_MARKS, spoken
from bot.ui.scene import Scene
from games.engine import Event
from games.royalturtle.state import Public, State, points
from games.royalturtle.steps import RaceScored


def payout(scene: Scene[Public], race: RaceScored) -> Message:
    if not scene.pictures:
        return Message(body=lines(_podium(race), accounts(scene, race)))
    return Message(body=accounts(scene, race, with_bets=False), picture=_picture(scene, [race]))


def accounts(scene: Scene[Public], race: RaceScored, with_bets: bool = True) -> str:
    """For each seat, what its bets scored, and its points so far."""

    def account(seat: int) -> str:
        total = scene.words("royalturtle-so-far", score=race.scores[seat])
        bets = f" {_bets(race, seat)}" if with_bets else ""
        return f"{SEAT_MARKS[seat]} {scene.names[seat]}{bets} · {total}"

    return lines(*map(account, range(len(race.scores))))


def ending(scene: Scene[Public], state: State, history: Sequence[Event]) -> Ending:
    words, public = scene.words, scene.public
    races = [event for event in history if isinstance(event, RaceScored)]
    seats = range(public.players)

    def account(seat: int) -> str:
        bets = " / ".join(_bets(race, seat) for race in races)
        return words("royalturtle-account", bets=bets, cards=pieces.emoji(state.secrets[seat].hand))

    if scene.pictures:
        return Ending("", [""] * public.players, picture=_picture(scene, races))
    podiums = (dotted((pieces.race_name(public, r.race, words), _podium(r))) for r in races)
    return Ending(lines(*podiums), [*map(account, seats)])


def _picture(scene: Scene[Public], races: Sequence[RaceScored]) -> Picture:
    words, names = scene.words, scene.plain_names

    def told(race: RaceScored) -> Iterator[str]:
        yield words("royalturtle-alt-podium", animals=spoken(race.podium, words))
        for seat, name in enumerate(names):
            bets, won = spoken(race.bets[seat], words), sum(_won(race, seat))
            yield words("royalturtle-alt-bets", name=name, bets=bets, points=won)

    alt = " ".join(sentence for race in races for sentence in told(race))
    return Picture("scores.png", alt, partial(art.score_sheet, races, names, scene.places))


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
