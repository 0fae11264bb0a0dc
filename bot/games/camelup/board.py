"""Camel Up's board. Its text leaves out what its picture shows."""

from functools import partial

from bot.games.camelup import pictures as art
from bot.games.camelup.board_text import described, dice_line, emoji_track, tickets_line
from bot.games.camelup.pieces import EMOJI, holdings, piles, side_emoji
from bot.tables.notation import to_args
from bot.ui.message import Button, Message, Picture, Row, Style, dotted, lines
from bot.ui.names import SEAT_MARKS
from bot.ui.notices import rules_button
from bot.ui.scene import Scene
from games.camelup import legal
from games.camelup.state import Public
from games.camelup.track import Camel, Side


def board(scene: Scene[Public]) -> Message:
    public, words = scene.public, scene.words
    body = lines(*(player(scene, seat) for seat in range(public.players)), piles(public, words))
    if not scene.pictures:
        supplies = () if public.finished else (dice_line, tickets_line)
        shown = (part(public, words) for part in (emoji_track, *supplies))
        return Message(body=lines(*shown, body), rows=_controls(scene))
    draw = partial(art.board, public, scene.recent[-1])
    picture = Picture("board.png", described(public, words), draw)
    return Message(body=body, picture=picture, rows=_controls(scene))


def player(scene: Scene[Public], seat: int) -> str:
    """The last board has no coins, so that it does not give the result away."""
    coins = "" if scene.public.finished else f" 💰{scene.public.scores[seat]}"
    name = f"{SEAT_MARKS[seat]} {scene.names[seat]}{coins}"
    return dotted((name, " ".join(holdings(scene.public, seat)), scene.badges[seat]))


def _controls(scene: Scene[Public]) -> tuple[Row, ...]:
    public, words = scene.public, scene.words

    def panel(name: str, icon: str) -> Button:
        return Button(words(f"camelup-button-{name}"), scene.control("panel", name), icon)

    def ticket(camel: Camel) -> Button:
        value = public.top_ticket(camel)
        key = "camelup-button-bet" if value else "camelup-button-gone"
        label = words(key, camel=words(f"piece-{camel}"), value=value or 0)
        control = scene.control("move", *to_args("bet", camel=camel))
        return Button(label, control, EMOJI[camel], disabled=not value)

    moves = [
        Button(words("camelup-button-roll"), scene.control("move", "roll"), "🎲", Style.PRIMARY),
        panel("tile", side_emoji(Side.OASIS, public.edition)),
        panel("predict", "🔮"),
    ]
    if legal.liftable(public):
        moves.append(panel("restack", "🔃"))
    if public.has_partnerships:
        is_open = any(legal.open_partners(public, seat) for seat in public.due)
        moves.append(panel("partner", "🤝")._replace(disabled=not is_open))
    views = [Button(words("camelup-button-hand"), scene.control("hand"), "🃏")]
    if odds_are_on(scene):
        views.append(Button(words("camelup-button-odds"), scene.control("odds"), "📊"))
    bets = map(ticket, public.edition.racers)
    return (tuple(moves), tuple(bets), (*views, rules_button("camelup", words, scene.table)))


def odds_are_on(scene: Scene[Public]) -> bool:
    """As the host chose. By default, only for one person among computers."""
    return bool(scene.options.get("odds", scene.is_solo))
