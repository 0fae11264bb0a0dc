"""/checkup names each thing that is broken, and leaves nothing behind."""

import pytest

from bot.features.settings import checkup
from tests.bot.club import private
from tests.loopback import (
    ATTACH,
    CREATE_PUBLIC_THREADS,
    READ_HISTORY,
    SEND,
    TOKEN,
)

TOKEN_EDIT, CHANNEL_EDIT = "a picture in an answer", "a picture in the channel"


async def report(club, channel=None, **extra):
    """Its lines, once the test messages are seen to be gone."""
    it = await club.slash(club.ann, "checkup", channel, admin=True, **extra)
    text = private(it)
    assert [m["id"] for m in club.d.messages.values()] == [it.replies[-1]["id"]]
    assert not any(secret in text for secret in (TOKEN, it.id, club.ann["id"], "Ann"))
    return text.splitlines()


def assert_only_broken(lines, expected):
    """`expected` has a part of each broken line's name, with a part of its remedy."""
    broken = [line for line in lines if line.startswith("❌")]
    assert len(broken) == len(expected), lines
    for line, (name, remedy) in zip(broken, expected.items(), strict=True):
        assert name in line.partition(":")[0] and remedy in line, lines


@pytest.mark.parametrize("locale", ["en-US", "ko"])
async def test_all_is_well_and_nobody_is_disturbed(club, locale):
    heading, *lines = await report(club, locale=locale)
    assert "discord.py" in heading
    assert [line[0] for line in lines] == ["✅"] * 10
    assert not club.d.active_threads() and not club.d.notifications(club.ann)


async def test_it_is_for_those_who_manage_the_server(club):
    club.d.calls.clear()
    assert "Manage Server" in private(await club.slash(club.ann, "checkup"))
    assert len(club.d.calls) == 1


async def test_a_server_that_lacks_the_bot_gets_the_invite_link(club):
    channel = club.d.add_channel(club.d.add_guild(has_bot=False))
    assert "oauth2/authorize" in private(await club.slash(club.ann, "checkup", channel, admin=True))


async def test_no_thread_is_tried_where_none_can_be(club):
    lines = await report(club, club.d.add_voice_channel())
    assert [line for line in lines[1:] if line[0] != "✅"] == [
        "➖ Opening a thread: could not be tried here."
    ]


@pytest.mark.parametrize(
    ("bits", "name", "checks"),
    [
        (SEND, "Send Messages", ["Posting here"]),
        (ATTACH, "Attach Files", [CHANNEL_EDIT, "GIF"]),
        (CREATE_PUBLIC_THREADS, "Create Public Threads", ["thread"]),
        (READ_HISTORY, "Read Message History", []),
    ],
)
async def test_a_missing_permission_is_named(club, bits, name, checks):
    await club.d.deny(bits, club.channel)
    assert_only_broken(await report(club), {"Permissions": name} | dict.fromkeys(checks, "50013"))


BREAKAGES = {
    "token": (lambda d: d.fail(404, on="webhook", method="PATCH"), {TOKEN_EDIT: "bug report"}),
    "lost answer": (lambda d: d.reset(method="POST", after=True), {"Posting here": "Try again"}),
    "events": (lambda d: d.gateway.muted.add("MESSAGE_CREATE"), {"Hearing": "Try again"}),
    "nonce": (lambda d: setattr(d, "enforces_nonces", False), {"Posting once": "bug report"}),
    "edit": (lambda d: d.fail(503, method="PATCH"), {CHANNEL_EDIT: "HTTP 503"}),
    "gif": (lambda d: d.fail(400, method="PATCH", skip=2), {"GIF": "bug report"}),
    "edits ignored": (
        lambda d: setattr(d.store, "edit_later", lambda mid, *_: d.store.get(mid)),
        dict.fromkeys((TOKEN_EDIT, CHANNEL_EDIT, "GIF"), "bug report"),
    ),
    "uploads": (
        lambda d: d.limit_uploads(),
        dict.fromkeys((TOKEN_EDIT, CHANNEL_EDIT, "GIF"), "limited uploads"),
    ),
    "late thread": (lambda d: d.delay_threads(300), {"thread": "five minutes"}),
    "closed DMs": (lambda d: d.closed_dms.update(d.users), {"DM": "allow DMs"}),
    "quarantine": (lambda d: setattr(d, "is_quarantined", True), {"DM": "appeal"}),
    "no members": (lambda d: d.gateway.muted.add("GUILD_MEMBERS_CHUNK"), {"members": "Try again"}),
    "wrong members": (lambda d: d.users.clear(), {"DM": "10013", "members": "bug report"}),
}


@pytest.mark.parametrize("name", BREAKAGES)
async def test_each_breakage_is_found_with_its_remedy(club, monkeypatch, name):
    monkeypatch.setattr(checkup, "SECONDS_A_STEP", 1)
    breakage, expected = BREAKAGES[name]
    club.expected_errors = int(name == "quarantine")
    breakage(club.d)
    assert_only_broken(await report(club), expected)


async def test_it_says_so_if_it_cannot_clear_up(club):
    club.d.fail(503, method="DELETE")
    assert "could not remove" in private(await club.slash(club.ann, "checkup", admin=True))
