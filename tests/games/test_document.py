"""JSON as people save it, and JSON that is refused."""

import json
import tracemalloc

import pytest

from bot.games.registry import GAMES
from games.document import MAX_BYTES, MAX_DEPTH, BadDocument, parse
from games.record import read_record
from tests.games.examples import CAMEL_RACE, RECORDS, example


def nested(depth):
    return b'{"a":' * (depth - 1) + b"[]" + b"}" * (depth - 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_unicode_encoding_with_windows_line_ends_reads_the_same(encoding):
    text = (RECORDS / CAMEL_RACE).read_text("utf-8").replace("\n", "\r\n")
    assert parse(text.encode(encoding)) == example(CAMEL_RACE)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" \r\n", "is empty"),
        (b"```json\n{}", "not JSON at '```json'"),
        (b'{"a": [1', "not JSON at its end"),
        (b'{"a": 1,\n}', "not JSON at .*line"),
        (b"{} {}", "not JSON"),
        ('{"a": "지민"}'.encode("cp949"), "not text in UTF-8 or UTF-16"),
        (b"[]", "one JSON object"),
        (b'{"a": {"seat": 0, "seat": 1}}', "'seat' stands twice"),
        pytest.param(b'{"a": ' + b"9" * 5000 + b"}", "too many digits", id="digits"),
        pytest.param(nested(MAX_DEPTH + 1), "more than 16 deep", id="just too deep"),
        pytest.param(nested(100_000), "more than 16 deep", id="deeper than the stack"),
        pytest.param(b"{}".ljust(MAX_BYTES + 1), "larger than 4 MiB", id="too large"),
    ],
)
def test_a_refusal_gives_the_cause_and_no_step(data, why):
    with pytest.raises(BadDocument, match=why) as refusal:
        parse(data)
    assert refusal.value.step is None


def test_the_limits_themselves_are_allowed():
    assert parse(b"{}".ljust(MAX_BYTES)) == {}
    assert parse(nested(MAX_DEPTH)).keys() == {"a"}


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({"steps": [[]] * 210_000}, id="many lists"),
        pytest.param({"players": [0] * 100_000}, id="many bad names"),
        pytest.param({"steps": [{"type": "place", "camels": [0] * 100_000}]}, id="many bad items"),
    ],
)
def test_a_file_of_many_faults_is_refused_in_little_memory(changes):
    data = json.dumps(example(CAMEL_RACE) | changes).encode()
    tracemalloc.start()
    try:
        with pytest.raises(BadDocument):
            read_record(parse(data), GAMES)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * len(data)
