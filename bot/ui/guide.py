"""Help, and the rules."""

from collections.abc import Collection

from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Style, dotted, lines, paragraphs
from bot.ui.notices import pager
from bot.words import Words


def help_screen(looks: Collection[AnyLook], words: Words, in_server: bool) -> Message:
    pitches, rows = [], []
    for look in looks:
        game, name = look.game, look.name(words)
        players = words("help-players", least=game.seats[0], most=game.seats[-1])
        pitches.append(lines(f"**{look.title(words)}** · {players}", words(f"{game.name}-pitch")))
        start = Control("start", words=(game.name,))
        play = Button(words("button-play-game", game=name), start, look.emoji, Style.GO)
        rules = Button(words("button-rules"), start._replace(verb="rules"), "📖")
        named_rules = rules._replace(label=dotted((name, rules.label)))
        rows.append((play, rules) if in_server else (named_rules,))
    leave = " ".join(f"`/{look.game.name} leave`" for look in looks)
    credits = (
        words("help-designer", game=look.name(words), name=words(f"{look.game.name}-designer"))
        for look in looks
    )
    return Message(
        title=words("help-title"),
        body=paragraphs(
            words("help-lead" if in_server else "help-dm"),
            *pitches,
            words("help-more", leave=leave),
        ),
        footer=" ".join((words("help-unofficial"), *credits)),
        rows=tuple(rows),
    )


def rules_page(look: AnyLook, page: int, words: Words, pictures: bool) -> Message:
    game, pages = look.game.name, look.rules_pages
    page = min(page, len(pages) - 1)
    key = f"{game}-rules-{pages[page]}"

    return Message(
        title=look.title(words, words(f"{key}-title")),
        body=words(key),
        footer=f"{page + 1}/{len(pages)} · {words(f'{game}-credit')}",
        colour=look.colour,
        picture=look.lesson(pages[page], words) if pictures else None,
        rows=(pager(Control("page", words=(game,)), page, len(pages), words),),
    )
