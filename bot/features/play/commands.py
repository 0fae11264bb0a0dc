"""/help and the rules, and the controls of every table."""

from collections.abc import Collection

from bot.discord.client import Paddock
from bot.discord.context import Context
from bot.discord.transport.permissions import invite_link
from bot.features.play import moves, my_games, opening, seats
from bot.tables.notation import read_fields
from bot.tables.table import ChosenOptions
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Link, Message, Row, Style, dotted, lines, paragraphs, small
from bot.ui.rules import rules_page
from bot.words import Words


async def setup(bot: Paddock) -> None:
    bot.add_slash(_help, "help", in_dms=True)
    bot.add_slash(my_games.games, in_dms=True)
    bot.controls |= {
        "start": opening.start_pressed,
        "replace": opening.replace,
        "rematch": opening.rematch,
        "join": seats.join,
        "leave": seats.leave,
        "begin": seats.begin,
        "computers": seats.set_computers,
        "option": seats.set_option,
        "move": moves.move_pressed,
        "panel": lambda ctx: moves.panel(ctx, ctx.control.arg(0)),
        "hand": moves.hand,
        "board": moves.board,
        "log": moves.log,
        "games": my_games.games,
        "alerts": lambda ctx: my_games.games(ctx, ctx.control.arg(0)),
        "rules": rules,
        "page": _turn_page,
    }


async def rules(ctx: Context) -> None:
    game = ctx.game or ctx.control.arg(0)
    look, chosen = ctx.runtime.looks[game], await _played_here(ctx, game)
    await ctx.reply.private(rules_page(look, 0, ctx.words, ctx.reply.pictures, chosen))


async def _help(ctx: Context) -> None:
    invite = ctx.missing_invite if ctx.in_server else invite_link(ctx.interaction.client)
    await ctx.reply.private(help_screen(ctx.runtime.looks.values(), ctx.words, invite))


async def _turn_page(ctx: Context) -> None:
    """The control's arguments are the game, its options, and the page."""
    control = ctx.control
    look, page = ctx.runtime.looks[control.arg(0)], control.number(len(control.args) - 1)
    chosen = look.read_options(read_fields(control.args[1:-1]))
    await ctx.reply.panel(rules_page(look, page, ctx.words, ctx.reply.pictures, chosen))


async def _played_here(ctx: Context, game: str) -> ChosenOptions:
    """The options of this channel's table or, without one, the server's defaults."""
    if table_id := ctx.runtime.tables.at(ctx.channel):
        table = await ctx.runtime.tables.get(table_id)
        if table.game.name == game:
            return table.setup.options
    if not ctx.in_server:
        return {}
    return (await ctx.runtime.store.servers.settings(ctx.guild)).options.get(game, {})


def help_screen(looks: Collection[AnyLook], words: Words, invite: str = "") -> Message:
    """With an `invite` link, it is for a place where no game can be started."""
    pitches: list[str] = []
    rows: list[Row] = []
    for look in looks:
        game, name = look.game, look.name(words)
        players = words("help-players", least=game.seats[0], most=game.seats[-1])
        variants = (
            " / ".join(words(f"choice-{option.name}-{value}") for value in option.values)
            for option in look.options({})
            if option.per_server
        )
        heading = dotted((f"**{look.title(words)}**", players))
        pitches.append(lines(heading, look.pitch({}, words), small(lines(*variants))))
        start = Control("start", args=(game.name,))
        play = Button(words("button-play-game", game=name), start, look.emoji, Style.GO)
        rules = Button(words("button-rules"), start._replace(verb="rules"), "📖")
        named_rules = rules._replace(label=dotted((name, rules.label)))
        rows.append((named_rules,) if invite else (play, rules))
    mine = Button(words("button-my-games"), Control("games"), "📋")
    puzzle = Button(words("puzzle-title"), Control("today"), "🧩")
    rows.append((mine, puzzle, *([Link(words("button-invite"), invite)] if invite else [])))
    leave = " ".join(f"`/{look.game.name} leave`" for look in looks)
    credits = (
        words("help-designer", game=look.name(words), name=words(f"{look.game.name}-designer"))
        for look in looks
    )
    return Message(
        title=words("help-title"),
        body=paragraphs(
            words("help-dm" if invite else "help-lead"), *pitches, words("help-more", leave=leave)
        ),
        footer=" ".join((words("help-unofficial"), *credits)),
        rows=tuple(rows),
    )
