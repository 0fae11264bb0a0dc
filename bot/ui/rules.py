"""A game's rules, in pages."""

from collections.abc import Iterator

from bot.tables.notation import to_args
from bot.tables.table import ChosenOptions
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message
from bot.ui.notices import pager
from bot.words import Words


def rules_page(
    look: AnyLook, page: int, words: Words, pictures: bool, chosen: ChosenOptions | None = None
) -> Message:
    chosen = chosen or {}
    game, pages = look.game.name, look.rules_for(chosen)
    page = min(page, len(pages) - 1)
    key = f"{game}-rules-{pages[page]}"
    turn = pager(Control("page", args=to_args(game, **chosen)), page, len(pages), words)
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
                control = Control("page", args=(*to_args(look.game.name, **other), "0"))
                yield Button(words(f"choice-{option.name}-{value}"), control, "📖")
