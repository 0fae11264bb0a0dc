import pytest

from bot.text import plain


@pytest.mark.parametrize(
    "text",
    ["Ann Lee", "지민", "[bold]*x*", "👩🏽‍🚀", "🏳️‍🌈", "🇰🇷", "1️⃣", "Vie\u0323\u0302t", "น้ำ", "हिन्दी"],
)
def test_ordinary_text_is_untouched(text):
    assert plain(text) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        pytest.param("\x1b[31mA\x07\x00\x7f\x9b", "[31mA", id="control codes"),
        pytest.param("\u202eA\u2066n\u200fn\u061c", "Ann", id="bidi"),
        pytest.param("A\u200b\ufeff\u00ad\U000e0041n\u200dn\u200d", "Ann", id="invisible"),
        pytest.param("A\ud800nn\udcff", "Ann", id="lone surrogates"),
        pytest.param(" A\r\n\t\u2028\u00a0\u200b B\x85", "A B", id="whitespace"),
        pytest.param("\u3164\u2800\u200d\ufe0f", "", id="only blanks"),
        pytest.param("\u0301A", "A", id="a mark with nothing under it"),
        pytest.param("A" + "\u0301" * 50 + "B\u0301", "A\u0301\u0301\u0301B\u0301", id="marks"),
        pytest.param("A" + "\u0301\u200b" * 50, "A\u0301\u0301\u0301", id="marks in disguise"),
    ],
)
def test_what_could_hide_or_disturb_is_dropped(text, shown):
    assert plain(text) == shown
