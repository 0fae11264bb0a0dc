"""A Royal Turtle hand, from which one plays.

While a seat is not due, its hand says nothing of the table, so others' moves cost it no edit.
"""

from functools import partial

from bot.games.royalturtle import pictures as art
from bot.games.royalturtle import pieces
from bot.games.royalturtle.pieces import EMOJI
from bot.tables.notation import to_words
from bot.ui.message import Button, Message, Picture, Row, Style, lines, paragraphs
from bot.ui.names import spoken
from bot.ui.scene import Scene
from games.royalturtle import legal
from games.royalturtle.run import run, starts_run, with_cards
from games.royalturtle.state import Phase, Public, View


def hand(scene: Scene[Public], view: View) -> Message:
    words, secret = scene.words, view.secret
    prompt, rows = _choice(scene, view)
    held = lines(
        words("royalturtle-your-bets", bets=" ".join(pieces.named(a, words) for a in secret.bets)),
        words("royalturtle-your-cards", cards=pieces.emoji(secret.hand)),
    )
    alt = words(
        "royalturtle-hand-alt",
        cards=spoken(secret.hand, words),
        bets=spoken(secret.bets, words),
    )
    return Message(
        body=paragraphs(held, prompt),
        picture=Picture("hand.png", alt, partial(art.hand, secret)) if scene.pictures else None,
        rows=rows,
    )


def _choice(scene: Scene[Public], view: View) -> tuple[str, tuple[Row, ...]]:
    if scene.public.finished:
        return scene.words("closed-finished"), ()
    if view.seat not in scene.public.due:
        return scene.words("royalturtle-wait"), ()
    return _bets(scene, view) if scene.public.phase is Phase.BET else _plays(scene, view)


def _bets(scene: Scene[Public], view: View) -> tuple[str, tuple[Row, ...]]:
    words = scene.words
    buttons = tuple(
        Button(
            words("royalturtle-button-bet-on", animal=words(f"piece-{animal}")),
            scene.control("move", *to_words("bet", animal=animal)),
            EMOJI[animal],
            Style.PRIMARY,
        )
        for animal in legal.held(view)
    )
    text = paragraphs(pieces.places(scene.public, words), words("royalturtle-bet-prompt"))
    return text, (buttons,)


def _plays(scene: Scene[Public], view: View) -> tuple[str, tuple[Row, ...]]:
    public, words = scene.public, scene.words
    buttons, runs = [], []
    for play in legal.plays(view):
        table = with_cards(public.table, play.animal, play.count)
        label = words(
            "royalturtle-button-run" if starts_run(table) else "royalturtle-button-cards",
            animal=words(f"piece-{play.animal}"),
            count=play.count,
        )
        control = scene.control("move", *to_words("play", animal=play.animal, count=play.count))
        style = Style.GO if starts_run(table) else Style.PRIMARY
        buttons.append(Button(label, control, EMOJI[play.animal], style))
        if starts_run(table):
            moves = pieces.strides_line(run(public.spaces, table, public.meadows), words)
            cards = EMOJI[play.animal] * play.count
            runs.append(words("royalturtle-would-run", cards=cards, moves=moves))
    text = paragraphs(
        lines(pieces.places(public, words), pieces.table_line(public, words)),
        lines(words("royalturtle-play-prompt"), *(runs or [words("royalturtle-no-run")])),
    )
    return text, (tuple(buttons),)
