import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.ui.names import bold, seat_names, stored_name
from tests.bot.ui.played import EN, KO

LIVE = re.compile(r"@everyone|@here|<[@#:/ta]|://|\w\.\w|:\w+:|(?<!\\)[|~`]")
"""What Discord acts on beyond Markdown: mentions, times, addresses, emoji and spoilers."""
LOOKALIKES = ["", "Ann", "ann", "Ann Ⓐ", "Ann Ⓑ", "Computer 1", "Computer 1 👤", "Former player"]
HOSTILE = [
    "@everyone",
    "<@&123456789012345678>",
    "<t:0:R> </camelup stop:1>",
    "https://example.com",
    "discord.gg/abcdef",
    "[free](http://example.com)",
    "**bold** __and__ ||more||",
    "```\n# heading\n> quote",
    "ends in \\",
    ":poop: <a:x:1>",
    "\u202egnp.exe",
    "\u200b\u3164 ",
]


def assert_only_text(name):
    shown = bold(stored_name(name))
    assert not LIVE.search(shown) and "\n" not in shown and "\u202e" not in shown
    [line] = MarkdownIt().enable("strikethrough").parseInline(f"{shown} rolled")
    marked = [token.type for token in line.children if token.type != "text"]
    assert marked == ["strong_open", "strong_close"]


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_cannot_ping_link_or_break_the_layout(name):
    assert_only_text(name)


@given(st.text("@<>#:/\\*_~`|[]().-ab1א \n\u200b\u202e", max_size=40))
@settings(max_examples=300, derandomize=True, deadline=None)
def test_no_mix_of_markup_is_more_than_text(name):
    assert_only_text(name)


def test_a_right_to_left_name_cannot_reorder_the_numbers_beside_it():
    assert bold("שרה") == "**\u2068שרה\u2069**"


@pytest.mark.parametrize("name", ["Ann", "김민지", "Zoë O’Neil", "👩‍👩‍👧 mum"])
def test_an_ordinary_name_is_left_alone(name):
    assert bold(stored_name(name)) == f"**{name}**"


def test_computers_are_numbered_in_seat_order():
    assert seat_names(["", "Ann", ""], KO) == ("컴퓨터 1", "Ann", "컴퓨터 2")


@pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])
@pytest.mark.parametrize(
    "name", ["Computer 1", "computer  l", "\u0421omputer 2", "컴퓨터 1", "Former player"]
)
def test_a_person_with_a_name_that_the_bot_gives_out_is_marked(name, words):
    assert seat_names([name, ""], words)[0] == f"{name} 👤"


@given(st.lists(st.sampled_from(LOOKALIKES), min_size=2, max_size=8), st.booleans())
@settings(max_examples=100, derandomize=True, deadline=None)
def test_no_two_seats_are_shown_alike(names, are_erased):
    erased = [seat for seat, name in enumerate(names) if not name and are_erased]
    shown = seat_names(names, EN, erased=erased)
    assert len({name.casefold() for name in shown}) == len(names)
