"""Camel Up's private messages: the hand, the odds, and the choices that the board opens."""

from functools import partial
from math import ceil

from bot.games.camelup import pictures as art
from bot.games.camelup.board import player
from bot.games.camelup.board_text import dice_line, short_track
from bot.games.camelup.forecast import Chances, Forecast
from bot.games.camelup.pieces import EMOJI, emoji, named, piles
from bot.tables.notation import to_args
from bot.ui.drawing.chart import percent
from bot.ui.message import Button, Message, Option, Picture, Select, dotted, lines, paragraphs
from bot.ui.names import SEAT_MARKS, spoken
from bot.ui.scene import Scene
from games.camelup import legal
from games.camelup.legal import Illegal
from games.camelup.state import Pile, Public, View, own_predictions
from games.camelup.track import PIPS, Camel, Side
from games.engine import Refusal

_BUTTONS_IN_A_ROW = 3


def hand(scene: Scene[Public], view: View) -> Message:
    words, cards, made = scene.words, view.secret.hand(view.public.edition), own_predictions(view)
    alt = words(
        "camelup-hand-alt",
        cards=spoken(cards, words),
        predictions=", ".join(f"{words(f'piece-{c}')} ({words(f'piece-{p}')})" for c, p in made)
        or words("none"),
    )
    return Message(
        body=paragraphs(
            predictions_text(scene, view) or words("camelup-no-predictions"),
            words("camelup-cards-left", cards=emoji(cards) or words("none")),
        ),
        picture=Picture("hand.png", alt, partial(art.hand, cards, made))
        if scene.pictures
        else None,
    )


def tile(scene: Scene[Public], view: View) -> Message:
    public, words = scene.public, scene.words
    edition, spaces = public.edition, dict(public.track)
    faces = (camel for camel in edition.camels if edition.die_of(camel) in public.dice)
    movers = dict.fromkeys(edition.mover(public.track, shown)[0] for shown in faces)

    def option(space: int) -> Option:
        near = [c for c in movers if (space - spaces[c]) * edition.direction(c) in PIPS]
        reach = words("camelup-in-reach", camels=spoken(near, words)) if near else ""
        return Option(words("camelup-space", space=space), f"space={space}", reach)

    selects = tuple(
        Select(
            words(f"camelup-place-{edition.side_name(side)}"),
            scene.control("move", *to_args("tile", side=side)),
            tuple(map(option, free)),
        )
        for side in Side
        if (free := legal.tile_spaces(public, view.seat, side))
    )
    on, back = (EMOJI[edition.side_name(side)] for side in Side)
    prompt = words("camelup-tile-no-room")
    if selects:
        prompt = words("camelup-tile-prompt", on=on, back=back)
    return Message(body=paragraphs(prompt, _position(scene)), rows=selects)


def predict(scene: Scene[Public], view: View) -> Message:
    words, cards = scene.words, view.secret.hand(view.public.edition)

    def card(camel: Camel, pile: Pile) -> Button:
        control = scene.control("move", *to_args("predict", camel=camel, pile=pile))
        label = words(f"camelup-button-{pile}", camel=words(f"piece-{camel}"))
        return Button(label, control, EMOJI[camel])

    if not cards:
        return Message(body=paragraphs(words("camelup-no-cards"), predictions_text(scene, view)))
    return Message(
        body=paragraphs(
            words("camelup-predict-prompt"),
            lines(_position(scene), piles(scene.public, words)),
            predictions_text(scene, view),
        ),
        rows=tuple(tuple(card(camel, pile) for camel in cards) for pile in Pile),
    )


def restack(scene: Scene[Public], view: View) -> Message:
    words = scene.words
    buttons = tuple(
        Button(
            words("camelup-button-lift", camel=words(f"piece-{camel}")),
            scene.control("move", *to_args("restack", camel=camel)),
            EMOJI[camel],
        )
        for camel in legal.liftable(scene.public)
    )
    if not buttons:
        raise Refusal(Illegal.RESTACK_TOO_LATE)
    return Message(
        body=paragraphs(words("camelup-restack-prompt"), _position(scene)), rows=(buttons,)
    )


def partner(scene: Scene[Public], view: View) -> Message:
    public, words = scene.public, scene.words
    seats = legal.open_partners(public, view.seat)
    if not seats:
        # Any other seat gives the reason, since none can be chosen.
        fault = legal.partner_fault(public, view.seat, (view.seat + 1) % public.players)
        assert fault
        raise Refusal(fault, seats=())
    buttons = tuple(
        Button(
            words(
                "camelup-button-partner-with", name=f"{SEAT_MARKS[seat]} {scene.plain_names[seat]}"
            ),
            scene.control("move", *to_args("partner", partner=seat)),
        )
        for seat in seats
    )
    starts = range(0, len(buttons), _BUTTONS_IN_A_ROW)
    return Message(
        body=paragraphs(
            words("camelup-partner-prompt"),
            lines(*(player(scene, seat) for seat in seats)),
            _position(scene),
        ),
        rows=tuple(buttons[start : start + _BUTTONS_IN_A_ROW] for start in starts),
    )


def _position(scene: Scene[Public]) -> str:
    return lines(short_track(scene.public, scene.words), dice_line(scene.public, scene.words))


def predictions_text(scene: Scene[Public], view: View) -> str:
    words = scene.words
    return lines(
        *(
            words(f"camelup-yours-{pile}", camel=named(c, words))
            for c, pile in own_predictions(view)
        )
    )


def odds(scene: Scene[Public], forecast: Forecast) -> Message:
    words, racers = scene.words, forecast.racers

    def entry(camel: Camel) -> str:
        offer = words("camelup-odds-no-ticket")
        if value := scene.public.top_ticket(camel):
            worth = f"{forecast.worths[camel, value]:+z.1f}".replace("+0.0", "0").replace("-", "−")
            offer = words("camelup-odds-ticket", value=value, worth=worth)
        heading = dotted((f"**{named(camel, words)}**", offer))
        return lines(heading, words("camelup-odds-chances", **_percents(racers[camel])))

    alt = " ".join(
        words("camelup-odds-alt", camel=words(f"piece-{camel}"), **_percents(chances))
        for camel, chances in racers.items()
    )
    race = words("camelup-odds-race-exact")
    if forecast.margin:
        race = words("camelup-odds-race-sampled", margin=f"{ceil(forecast.margin * 1000) / 10}")
    chart = Picture("odds.png", alt, partial(art.odds_chart, racers))
    return Message(
        body=lines(*map(entry, racers), words("camelup-odds-leg-exact"), race),
        footer=words("camelup-odds-key"),
        picture=chart if scene.pictures else None,
    )


def _percents(chances: Chances) -> dict[str, str]:
    return {name: percent(chance) for name, chance in chances._asdict().items()}
