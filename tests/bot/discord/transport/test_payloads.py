import weakref

from bot.discord.transport import payloads
from bot.ui.message import Message, Picture


def test_a_sent_picture_is_freed_without_the_garbage_collector():
    [file] = payloads.to_send(Message(picture=Picture("a.png", "", lambda: b"a")))["files"]
    upload = weakref.ref(file.fp)
    file.close()  # as discord.py does after the call
    del file
    assert upload() is None
