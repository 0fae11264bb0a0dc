"""A Royal Turtle hand: the whole game as one player sees it, with their moves."""

from functools import partial

from bot.games.royalturtle import payouts, pieces
from bot.games.royalturtle import pictures as art
from bot.games.royalturtle.pieces import EMOJI
from bot.tables.notation import to_args
from bot.ui.message import Button, Message, Picture, Row, Style, dotted, lines, paragraphs
from bot.ui.names import spoken
from bot.ui.scene import Scene
from games.royalturtle import legal
from games.royalturtle.run import run, starts_run, with_cards
from games.royalturtle.state import Phase, Public, View
from games.royalturtle.steps import RaceScored


def hand(scene: Scene[Public], view: View) -> Message:
    public, words, secret, events = scene.public, scene.words, view.secret, scene.recent[-1]
    if public.finished:
        return Message(body=words("closed-finished"))
    prompt, rows = _choice(scene, view)
    if not scene.pictures:
        bets = " ".join(pieces.named(animal, words) for animal in secret.bets)
        shown = lines(
            pieces.board_text(public, words),
            words("royalturtle-your-bets", bets=bets),
            words("royalturtle-your-cards", cards=pieces.emoji(secret.hand)),
        )
        return Message(body=paragraphs(_scores(scene), shown, prompt), rows=rows)
    held = words(
        "royalturtle-hand-alt", cards=spoken(secret.hand, words), bets=spoken(secret.bets, words)
    )
    alt = f"{held} {pieces.described(public, events, words)}"
    picture = Picture("hand.png", alt, partial(art.hand, public, events, secret))
    return Message(body=lines(_scores(scene), prompt), picture=picture, rows=rows)


def _scores(scene: Scene[Public]) -> str:
    """How a match stands. Whoever plays from a DM does not see the payout in the channel."""
    public, words = scene.public, scene.words
    scored = [event for move in scene.recent for event in move if isinstance(event, RaceScored)]
    if scored and public.phase is Phase.BET:
        heading = words("royalturtle-scored", race=scored[-1].race)
        podium = pieces.podium_line(scored[-1].podium)
        return lines(f"{heading}: {podium}", payouts.accounts(scene, scored[-1]))
    totals = (f"{name} {score}" for name, score in zip(scene.names, public.scores, strict=True))
    race = pieces.race_name(public, public.race, words)
    return lines(race, dotted(totals) if public.race > 1 else "")


def _choice(scene: Scene[Public], view: View) -> tuple[str, tuple[Row, ...]]:
    if view.seat not in scene.public.due:
        return "", ()
    return _bets(scene, view) if scene.public.phase is Phase.BET else _plays(scene, view)


def _bets(scene: Scene[Public], view: View) -> tuple[str, tuple[Row, ...]]:
    words = scene.words
    buttons = tuple(
        Button(
            words("royalturtle-button-bet-on", animal=words(f"piece-{animal}")),
            scene.control("move", *to_args("bet", animal=animal)),
            EMOJI[animal],
            Style.PRIMARY,
        )
        for animal in legal.held(view)
    )
    return words("royalturtle-bet-prompt"), (buttons,)


def _plays(scene: Scene[Public], view: View) -> tuple[str, tuple[Row, ...]]:
    public, words = scene.public, scene.words
    buttons = []
    runs: list[str] = []
    for play in legal.plays(view):
        table = with_cards(public.table, play.animal, play.count)
        label = words(
            "royalturtle-button-run" if starts_run(table) else "royalturtle-button-cards",
            animal=words(f"piece-{play.animal}"),
            count=play.count,
        )
        control = scene.control("move", *to_args("play", animal=play.animal, count=play.count))
        style = Style.GO if starts_run(table) else Style.PRIMARY
        buttons.append(Button(label, control, EMOJI[play.animal], style))
        if starts_run(table):
            moves = pieces.strides_text(run(public.spaces, table, public.meadows), words)
            animal = pieces.named(play.animal, words)
            runs.append(words("royalturtle-would-run", animal=animal, count=play.count))
            runs += (f"> {line}" for line in moves.splitlines())
    text = lines(words("royalturtle-play-prompt"), *(runs or [words("royalturtle-no-run")]))
    return text, (tuple(buttons),)
