from functools import partial

from bot.ui.message import Message, Picture


def shown(alt, *drawn_from):
    """What a post remembers of a message, to tell whether it needs an edit."""
    return hash(Message(picture=Picture("board.png", alt, partial(repr, drawn_from))))


def test_a_picture_is_sent_again_when_it_changes_and_not_when_its_alt_text_does():
    assert shown("a track", [1, 2], {"blue": 3}) == shown("a road", [1, 2], {"blue": 3})
    assert shown("a track", [1, 2], {"blue": 3}) != shown("a track", [1, 2], {"blue": 4})
