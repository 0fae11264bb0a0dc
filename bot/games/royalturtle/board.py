"""Royal Turtle's board, and its events in words."""

from functools import partial

from bot.games.royalturtle import pictures as art
from bot.games.royalturtle import pieces
from bot.ui.message import Button, Message, Picture, Style, dotted, lines
from bot.ui.names import SEAT_MARKS
from bot.ui.notices import rules_button
from bot.ui.scene import Scene
from games.royalturtle.state import Phase, Public
from games.royalturtle.steps import AnyEvent, BetChosen, Dealt, Played, RaceScored, Ran


def board(scene: Scene[Public]) -> Message:
    public, words, events = scene.public, scene.words, scene.recent[-1]
    players = lines(*(_player(scene, seat) for seat in range(public.players)))
    label = words(
        "royalturtle-button-bet" if public.phase is Phase.BET else "royalturtle-button-play"
    )
    open_hand = Button(label, scene.control("hand"), "🃏", Style.PRIMARY)
    rows = ((open_hand, rules_button("royalturtle", words, scene.table)),)
    if not scene.pictures:
        return Message(body=lines(pieces.board_text(public, words), players), rows=rows)
    alt = pieces.described(public, events, words)
    picture = Picture("board.png", alt, partial(art.board, public, events))
    return Message(body=players, picture=picture, rows=rows)


def tell(scene: Scene[Public], event: AnyEvent) -> str:
    words = scene.words
    match event:
        case Dealt():
            return words("royalturtle-dealt")
        case BetChosen(seat=seat):
            return words("royalturtle-bet-chosen", name=scene.names[seat])
        case Played(seat=seat, animal=animal, count=count):
            name, card = scene.names[seat], pieces.named(animal, words)
            return words("royalturtle-played", name=name, animal=card, count=count)
        case Ran(strides=strides):
            return words("royalturtle-ran", moves=pieces.strides_text(strides, words))
        case RaceScored(podium=podium):
            return words("royalturtle-race-over", podium=pieces.podium_line(podium))


def _player(scene: Scene[Public], seat: int) -> str:
    public, words = scene.public, scene.words
    is_scored = public.race > 1 and not public.finished  # the last board gives no result away
    has_bet = public.phase is Phase.BET and seat not in public.due
    return dotted(
        (
            f"{SEAT_MARKS[seat]} {scene.names[seat]}{' ✅' if has_bet else ''}",
            words("royalturtle-score", score=public.scores[seat]) if is_scored else "",
            scene.badges[seat],
        )
    )
