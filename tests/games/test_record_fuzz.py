"""Whatever a file holds, it is either a record or gets a clear refusal."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.registry import GAMES
from games.document import BadDocument, parse
from games.record import read_record
from tests.games.examples import CAMEL_RACE, RECORDS, TURTLE_RACE, example

fuzz = settings(derandomize=True, database=None, deadline=None, max_examples=100)

NAMES = st.sampled_from([CAMEL_RACE, TURTLE_RACE])
WORDS = st.sampled_from(
    ["type", "seat", "camel", "blue", "duck", "roll", "die", "draw", "deal", "oasis", "", "\ud800"]
)
TEXT = WORDS | st.text(st.characters(), max_size=5)
SCALARS = st.integers(-2, 20) | TEXT | st.none() | st.booleans() | st.integers() | st.floats()
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)


def read_or_refuse(data):
    """Gives the refusal, if there is one."""
    try:
        record = read_record(parse(data), GAMES)
        state = record.last_state()
    except BadDocument as refusal:
        assert 5 < len(refusal.why) < 300
        assert not any(jargon in refusal.why for jargon in ("tuple", "dictionary", "discriminator"))
        return refusal
    assert (
        read_record(parse(record.to_json().encode(errors="surrogatepass")), GAMES).last_state()
        == state
    )
    return None


def places(value):
    """Every container in a document, once for each of its keys."""
    if isinstance(value, list | dict):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield value, key
            yield from places(value[key])


@fuzz
@given(st.binary(max_size=40) | VALUES.map(lambda value: json.dumps(value).encode()))
def test_noise_is_refused(data):
    assert read_or_refuse(data).step is None


@fuzz
@given(NAMES, st.integers(0, 3000), st.integers(0, 9), st.binary(max_size=3))
def test_damaged_bytes_are_read_or_refused(name, start, length, patch):
    data = (RECORDS / name).read_bytes()
    read_or_refuse(data[:start] + patch + data[start + length :])


@fuzz
@given(NAMES, st.data())
def test_a_changed_added_or_removed_value_is_read_or_refused(name, data):
    document = example(name, 20)
    found = list(places(document))
    container, key = found[data.draw(st.integers(0, len(found) - 1))]
    match data.draw(st.sampled_from(["change", "add", "remove"])), container:
        case "change", _:
            container[key] = data.draw(VALUES)
        case "add", dict():
            container[data.draw(TEXT)] = data.draw(VALUES)
        case "add", list():
            container.insert(key, data.draw(VALUES))
        case _:
            del container[key]
    read_or_refuse(json.dumps(document).encode())


@fuzz
@given(NAMES, st.data())
def test_a_step_out_of_place_is_never_blamed_on_an_earlier_one(name, data):
    document = example(name)
    steps = document["steps"]
    index, other = (data.draw(st.integers(0, len(steps) - 1)) for _ in range(2))
    numbers = [key for key, value in steps[other].items() if isinstance(value, int)]
    changes = data.draw(
        st.fixed_dictionaries({}, optional=dict.fromkeys(numbers, st.integers(-1, 5)))
    )
    steps[index] = steps[other] | changes
    refusal = read_or_refuse(json.dumps(document).encode())
    assert refusal is None or index <= refusal.step < len(steps)
