"""The odds panel."""

from functools import partial
from math import ceil

from bot.games.camelup import pictures as art
from bot.games.camelup.chances import Chances, Forecast
from bot.games.camelup.pieces import named
from bot.ui.drawing.chart import percent
from bot.ui.message import Message, Picture, dotted, lines
from bot.ui.scene import Scene
from games.camelup.state import Public
from games.camelup.track import Camel


def panel(scene: Scene[Public], forecast: Forecast) -> Message:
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
