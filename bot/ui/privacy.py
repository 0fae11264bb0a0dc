"""The panel from which a person controls what is kept of them."""

from bot.ui.controls import Control
from bot.ui.message import Button, Message, Style, paragraphs
from bot.ui.notices import confirmation
from bot.words import Words


def panel(dms: bool, words: Words) -> Message:
    def button(name: str, style: Style = Style.PLAIN) -> Button:
        return Button(
            words(f"button-privacy-{name}"), Control("privacy", words=(name,)), style=style
        )

    return Message(
        title=words("privacy-title"),
        body=paragraphs(
            words("privacy-body"), words("privacy-dms-on" if dms else "privacy-dms-off")
        ),
        rows=((button("copy"), button("off" if dms else "on"), button("erase", Style.DANGER)),),
    )


def confirm_erasure(words: Words) -> Message:
    return confirmation(
        "privacy", words("privacy-erase-warning"), words("button-erase-confirm"), words
    )
