from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.controls import Control, read_control

fuzz = settings(max_examples=200, derandomize=True, deadline=None)
words = st.lists(st.text("az09=-_", max_size=32), max_size=8).map(tuple)


@fuzz
@given(st.integers(0, 16**15 - 1), st.integers(0, 10**9 - 1), words)
def test_a_control_is_read_back_as_it_was_written(table, decision, words):
    control = Control("move", table, decision, words)
    assert read_control(control.custom_id) == control


@fuzz
@given(st.sampled_from(["", "move:", "move:1:", "move:1:2:"]), st.text() | st.text("09:-f²٣\n"))
def test_any_text_is_refused_or_read_as_numbers_that_the_database_can_take(start, rest):
    if control := read_control(start + rest):
        numbers = (control.table, control.decision, *map(control.number, range(9)))
        assert all(0 <= number < 2**63 for number in numbers)
