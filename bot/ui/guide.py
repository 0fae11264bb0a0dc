"""Help, and the rules."""

from collections.abc import Collection, Iterator

from bot.tables.notation import to_words
from bot.tables.table import ChosenOptions
from bot.ui.controls import Control
from bot.ui.log import small
from bot.ui.look import AnyLook
from bot.ui.message import Button, Link, Message, Row, Style, dotted, lines, paragraphs
from bot.ui.notices import pager
from bot.words import Words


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
        start = Control("start", words=(game.name,))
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


def rules_page(
    look: AnyLook, page: int, words: Words, pictures: bool, chosen: ChosenOptions | None = None
) -> Message:
    chosen = chosen or {}
    game, pages = look.game.name, look.rules_for(chosen)
    page = min(page, len(pages) - 1)
    key = f"{game}-rules-{pages[page]}"
    turn = pager(Control("page", words=to_words(game, **chosen)), page, len(pages), words)
    return Message(
        title=look.title(words, words(f"{key}-title")),
        body=words(key),
        footer=f"{page + 1}/{len(pages)} · {words(f'{game}-credit')}",
        colour=look.colour,
        picture=look.lesson(pages[page], words) if pictures else None,
        rows=((*turn, *_other_rules(look, chosen, words)),),
    )


def _other_rules(look: AnyLook, chosen: ChosenOptions, words: Words) -> Iterator[Button]:
    """A button for each option's value that has rules of its own."""
    for option in look.options(chosen):
        for value in option.values:
            other = {**chosen, option.name: value}
            if look.rules_for(other) != look.rules_for(chosen):
                control = Control("page", words=(*to_words(look.game.name, **other), "0"))
                yield Button(words(f"choice-{option.name}-{value}"), control, "📖")
