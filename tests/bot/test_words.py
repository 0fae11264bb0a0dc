"""The catalogues: complete, within Discord's limits, and free of what nothing uses."""

import ast
import re
from functools import cache

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse, serialize

from bot.cli.serve import bot_maker
from bot.words import ENGLISH, LOCALES, Catalogues, key_of
from games.camelup.legal import Illegal as CamelUp
from games.engine import Reason, Untimely
from games.ratings import Practice
from games.royalturtle.legal import Illegal as RoyalTurtle
from tests.bot.club import catalogues

LANGUAGES = sorted(file.stem for file in LOCALES[0].glob("*.ftl"))
ONLY_IN_RECORDS = {
    *(Untimely.CHANCE_IS_DUE, Untimely.WRONG_CHANCE, CamelUp.BAD_PLACE, CamelUp.DIE_IS_OUT),
    *(RoyalTurtle.BAD_MEADOWS, RoyalTurtle.BAD_BASE_BETS, RoyalTurtle.BAD_HANDS),
    *(RoyalTurtle.BAD_DRAW, RoyalTurtle.NOT_IN_DECK),
}
"""A player cannot send a chance step, so only a broken record meets these."""


@cache
def messages(language):
    files = [messages_in(file) for file in LOCALES[0].parent.rglob(f"{language}.ftl")]
    by_id = {key: source for file in files for key, source in file.items()}
    assert len(by_id) == sum(map(len, files)), "a message stands in two files"
    return by_id


def messages_in(file):
    entries = parse(file.read_text(encoding="utf-8")).body
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    found = [entry for entry in entries if isinstance(entry, ftl.Message)]
    by_id = {entry.id.name: serialize(ftl.Resource([entry])) for entry in found}
    assert len(by_id) == len(found), "a message stands twice"
    return by_id


def placeholders(source):
    return set(re.findall(r"\$(\w+)", source))


def filled(language, key, value="9"):
    given = dict.fromkeys(placeholders(messages(language)[key]), value)
    return catalogues()[language](key, **given)


def keys(prefix):
    return {key for key in messages(ENGLISH) if key.startswith(prefix)}


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != ENGLISH])
def test_a_language_has_every_message_with_the_same_placeholders(language):
    def shape(code):
        return {key: placeholders(source) for key, source in messages(code).items()}

    assert shape(language) == shape(ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("pattern", "limit"),
    [
        ("^(command|choice)-|^language-name$|-in-reach$", 100),
        ("button-", 80),
        ("-title$", 200),
        ("-alt", 1024),
        ("", 2000),
    ],
)
def test_no_text_passes_discords_limit(language, pattern, limit):
    found = [key for key in messages(language) if re.search(pattern, key)]
    assert found
    assert not [key for key in found if not 0 < len(filled(language, key, "x" * 32)) <= limit]


@pytest.mark.parametrize("language", LANGUAGES)
def test_bold_closes_even_before_a_particle(language):
    """Markdown does not close bold between punctuation and a letter."""
    for key in messages(language):
        for line in filled(language, key).splitlines():
            parts = line.split("**")
            assert len(parts) % 2, key
            for inside, after in zip(parts[1::2], parts[2::2], strict=True):
                assert inside == inside.strip(), key
                assert inside[-1].isalnum() or not after[:1].isalnum(), key


def test_no_korean_particle_depends_on_how_a_placeholder_ends():
    two_forms = r"\}(\*\*)?(은|는|이|가|을|를|과|와|으로|로|아|야|예요|였)"
    assert not [key for key, source in messages("ko").items() if re.search(two_forms, source)]


def test_korean_uses_the_rule_sheets_terms():
    text = " ".join(messages("ko").values())
    terms = (
        *("낙타 카드", "피라미드 카드", "예측 카드", "사막 타일", "골인 지점", "구간", "꼴등"),
        *("오아시스", "신기루", "로얄터틀", "순위단상"),
        *("풀밭", "기본 베팅", "추가 베팅", "달리기", "거북이", "토끼", "오리"),
    )
    assert not [term for term in terms if term not in text]


def test_every_refusal_that_a_player_can_meet_has_a_message_and_no_other_does():
    bot_maker(catalogues())  # games and features bring reasons of their own
    reasons = {reason for kind in Reason.__subclasses__() for reason in kind} - ONLY_IN_RECORDS
    assert {key_of("refusal", reason) for reason in reasons} == keys("refusal-")


def test_every_reason_for_a_practice_game_has_a_message():
    assert {key_of("practice", reason) for reason in Practice} == keys("practice-")


def test_the_source_asks_for_every_message():
    """Commands and their choices are checked where they are registered."""
    patterns = set()
    for file in LOCALES[0].parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            texts = [part.value if isinstance(part, ast.Constant) else None for part in parts]
            if any(isinstance(text, str) and re.search("[a-z]{3}", text) for text in texts):
                patterns.add("".join(re.escape(text) if text else r"\w+" for text in texts))
    patterns |= {r"(refusal|practice|command)-.*", r"\w+-rules-\w+-title"}
    asked = re.compile("|".join(p for p in patterns if len(p) < 60))
    assert not [key for key in messages(ENGLISH) if not asked.fullmatch(key)]


@pytest.mark.parametrize(
    ("locale", "language"), [("ko", "ko"), ("en-GB", "en"), ("ja", "en"), ("pt-BR", "en")]
)
def test_other_locales_get_english(locale, language):
    assert catalogues()[locale].language == language


def test_english_stands_in_for_a_message_that_a_language_lacks(tmp_path):
    (tmp_path / "es.ftl").write_text("button-join = Unirse\r\n", encoding="utf-8-sig")
    words = Catalogues(tmp_path)["es-419"]
    assert (words("button-join"), words("button-leave")) == ("Unirse", "Leave")
