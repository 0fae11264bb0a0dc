"""/help and the rules, and the controls of every table."""

from collections.abc import Collection
from contextlib import suppress

from bot.discord.client import Paddock
from bot.discord.context import Context
from bot.discord.transport.permissions import invite_link
from bot.features.play import moves, my_games, opening, seats
from bot.service import Missing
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
        "practice": opening.practise,
        "thread": opening.start_in_thread,
        "replace": opening.replace,
        "rematch": opening.rematch,
        "join": seats.join,
        "leave": seats.leave,
        "begin": seats.begin,
        "computers": seats.set_computers,
        "call": seats.call,
        "options": seats.options,
        "option": seats.set_option,
        "move": moves.move_pressed,
        "panel": lambda ctx: moves.panel(ctx, ctx.control.arg(0)),
        "hand": moves.hand,
        "board": moves.board,
        "log": moves.log,
        "games": my_games.games,
        "alerts": lambda ctx: my_games.games(ctx, ctx.control.arg(0)),
        "calls": my_games.choose_calls,
        "rules": rules,
        "page": _turn_page,
    }


async def rules(ctx: Context) -> None:
    game = ctx.game or ctx.control.arg(0)
    look, chosen = ctx.runtime.looks[game], await _played_here(ctx, game)
    await ctx.reply.private(rules_page(look, 0, ctx.words, ctx.reply.pictures, chosen))


async def _help(ctx: Context) -> None:
    invite = ctx.missing_invite if ctx.in_server else invite_link(ctx.interaction.client)
    looks = ctx.runtime.looks.values()
    await ctx.reply.private(help_screen(looks, ctx.words, invite, in_dm=not ctx.in_server))


async def _turn_page(ctx: Context) -> None:
    """The control's arguments are the game, its options, and the page."""
    control = ctx.control
    look, page = ctx.runtime.looks[control.arg(0)], control.number(len(control.args) - 1)
    chosen = look.read_options(read_fields(control.args[1:-1]))
    await ctx.reply.panel(rules_page(look, page, ctx.words, ctx.reply.pictures, chosen))


async def _played_here(ctx: Context, game: str) -> ChosenOptions:
    """The options of the pressed table or this channel's or, without one, the server's defaults."""
    if table_id := ctx.control.table or ctx.runtime.tables.at(ctx.channel):
        with suppress(Missing):
            table = await ctx.runtime.tables.get(table_id)
            if table.game.name == game:
                return table.setup.options
    return (await ctx.runtime.store.servers.settings(ctx.home)).options.get(game, {})


def help_screen(
    looks: Collection[AnyLook], words: Words, invite: str = "", in_dm: bool = False
) -> Message:
    """With an `invite` link, it is for a DM, or for a server that the bot is not in."""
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
        notes = small(lines(*variants, *map(words, look.help_notes)))
        pitches.append(lines(heading, look.pitch({}, words), notes))
        start = Control("start", args=(game.name,))
        practice = start._replace(verb="practice")
        alone = Button(words("button-practise", game=name), practice, look.emoji, Style.GO)
        together = Button(words("button-play-game", game=name), start, "👥", Style.PRIMARY)
        rules = Button(words("button-rules"), start._replace(verb="rules"), "📖")
        if in_dm:
            rows.append((alone, rules))
        elif invite:
            rows.append((rules._replace(label=dotted((name, rules.label))),))
        else:
            rows.append((alone, together, rules))
    mine = Button(words("button-my-games"), Control("games"), "📋")
    puzzle = Button(words("puzzle-title"), Control("today"), "🧩")
    rows.append((mine, puzzle, *([Link(words("button-invite"), invite)] if invite else [])))
    leave = " ".join(f"`/{look.game.name} leave`" for look in looks)
    credits = (
        words("help-designer", game=look.name(words), name=words(f"{look.game.name}-designer"))
        for look in looks
    )
    lead = "help-dm" if in_dm else "help-not-invited" if invite else "help-lead"
    return Message(
        title=words("help-title"),
        body=paragraphs(words(lead), *pitches, words("help-more", leave=leave)),
        footer=" ".join((words("help-unofficial"), *credits)),
        rows=tuple(rows),
    )
