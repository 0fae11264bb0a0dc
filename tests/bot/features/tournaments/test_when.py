"""Times as people type them. It is 14:00 on Monday 4 January 2027, in Seoul unless a test says."""

import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments.when import WhenReason, read_when
from games.engine import Refusal

SEOUL, NEW_YORK = ZoneInfo("Asia/Seoul"), ZoneInfo("America/New_York")
MEANT = {
    "01-08 20:00": """friday 8pm|Friday 8 PM|fri 8p.m.|8pm friday|friday at 8pm|on Friday, 20:00
        |this friday 8pm|every friday 8pm|friday night at 8|friday evening 8:00|fri 8p|friday 20
        |friday at 8 in the evening|friday jan 8 8pm|jan 8 8pm|8 january 20:00|January 8th at 8pm
        |8th of january 8pm|2027-01-08 20:00|2027-01-08T20:00|2027/1/8 8pm|2027-01-08 20:00:00
        |2027-01-08T11:00Z|2027-01-08T20:00+09:00|friday 11am UTC|friday 8pm KST|friday 1pm gmt+2
        |<t:1799406000>|<t:1799406000:R>|<t:1799406000:F>|in 4 days at 8pm|jan 8 2027 8pm
        |금요일 20:00|금요일 20시|금요일 오후 8시|금요일 저녁 8시|금요일 밤 8시|금요일오후8시
        |금 20:00
        |이번 주 금요일 오후 8시에|매주 금요일 20:00|1월 8일 20:00|1월 8일 (금) 오후 8시|1월8일 20시
        |2027년 1월 8일 오후 8:00|2027. 1. 8. 20:00|1월 8일 금요일 저녁 8시|4일 후 20:00""",
    "01-08 20:30": "fri 8:30pm|friday 8.30pm|금요일 20시 30분|금요일 저녁 8시 반",
    "01-08 08:00": "friday 8am|friday 08:00|금요일 오전 8시|금요일 아침 8시",
    "01-08 10:00": "2027-01-08 10:00|friday 10am",
    "01-08 12:00": "friday noon|friday 12pm|friday 12:00|금요일 정오|금요일 낮 12시",
    "01-08 00:00": "friday 00:00",
    "01-04 20:00": """8pm|20:00|today 8pm|tonight at 8|monday 8pm
        |오늘 20:00|오늘 밤 8시|저녁 8시|jan 4 8pm""",
    "01-05 20:00": """tomorrow 8pm|8pm tomorrow|tomorrow night 8
        |내일 20:00|내일 오후 8시|화요일 20시""",
    "01-06 20:00": "day after tomorrow 8pm|모레 20:00|wed 8pm|수 20:00",
    "01-10 20:00": "sunday 8pm|일요일 20:00|일 20:00",
    "01-11 13:00": "monday 1pm|next monday 1pm|월요일 13:00",
    "01-15 20:00": "friday next week 8pm|다음 주 금요일 20:00|1/15 8pm|15/1 20:00|15.1.2027 20:00",
    "01-04 16:00": "in 2 hours|in two hours|2h|2 hours from now|2시간 후|2시간 뒤|두 시간 뒤에",
    "01-04 15:30": "in 90 minutes|in 1.5 hours|in 1 hour 30 min|1시간 30분 후|한 시간 반 뒤",
    "01-04 14:30": "in half an hour|in 30m|30분 후",
    "01-07 14:00": "in 3 days|3일 후",
    "03-05 13:00": "2027-03-05 13:00|march 5 1pm",
}
REFUSED = {
    WhenReason.WHEN_AM_OR_PM: """friday 8|friday at 8|friday 8:00|8:30|tomorrow at 9|금요일 8시
        |내일 10:30|friday 20:00 am|march 5 8:00""",
    WhenReason.WHEN_WHICH_DAY: """2/3 8pm|01/02/2027 20:00|next friday 8pm|friday midnight
        |friday 12am|금요일 밤 12시|금요일 밤 1시|금요일 자정|friday jan 9 8pm|금요일 24:00
        |friday 8-9pm""",
    WhenReason.WHEN_NO_HOUR: """friday|tomorrow|march 5|2027-02-01
        |금요일|내일|1월 8일|tonight|friday night""",
    WhenReason.WHEN_PAST: """1pm|today 09:00|jan 2 8pm|2026-12-25 20:00|2 hours ago|<t:5>|<t:-5>
        |오늘 오전 9시|2시간 전""",
    WhenReason.WHEN_TOO_FAR: """2027-03-05 20:00|in 61 days
        |2028-01-08 20:00|<t:9999999999999>|3개월 후""",
    WhenReason.WHEN_UNREADABLE: """soon|banana 8pm|friday 25:00|friday 8:75pm|2027-02-30 20:00
        |2027-13-05 20:00|march 8pm|15일 20:00|friday 8pm CST|friday 8pm 9pm|friday saturday 8pm
        |in 99999999999 hours|아무 때나|<@1>|next week 8pm""",
}


def cases(table):
    return [(typed.strip(), key) for key, forms in table.items() for typed in forms.split("|")]


def read(typed, now="2027-01-04 14:00", zone=SEOUL):
    at = read_when(typed, datetime.fromisoformat(now).replace(tzinfo=zone).timestamp(), zone)
    return f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(("typed", "meant"), cases(MEANT))
def test_a_time_is_read_as_it_was_meant(typed, meant):
    assert read(typed) == f"2027-{meant}"


@pytest.mark.parametrize(("typed", "reason"), cases(REFUSED))
def test_a_refusal_gives_the_cause(typed, reason):
    with pytest.raises(Refusal) as refused:
        read(typed)
    assert refused.value.reason is reason


@pytest.mark.parametrize("typed", ["jan 2 8pm", "1월 2일 20:00", "saturday 8pm", "next sat 8pm"])
def test_a_date_may_be_in_the_next_year(typed):
    assert read(typed, now="2026-12-27 10:00") == "2027-01-02 20:00"


@pytest.mark.parametrize(
    ("now", "typed"), [("2027-03-12", "sunday 2:30am"), ("2027-11-05", "sunday 1:30am")]
)
def test_an_hour_that_the_clocks_skip_or_repeat_is_refused(now, typed):
    with pytest.raises(Refusal) as refused:
        read(typed, now, NEW_YORK)
    assert refused.value.reason is WhenReason.WHEN_CLOCKS_CHANGE


def test_a_length_of_time_is_real_time_when_the_clocks_change():
    assert read("in 2 hours", "2027-03-14 01:00", NEW_YORK) == "2027-03-14 04:00"


def test_the_library_is_not_loaded_with_the_bot():
    code = "import sys, bot.features as f; f.setups(); sys.exit('dateparser' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
