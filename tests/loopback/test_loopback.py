"""A bare discord.py client shows that the loopback's checks bite and its events arrive."""

import asyncio
import io
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import discord
import pytest
from discord import app_commands

from tests.loopback import (
    ATTACH,
    CREATE_PUBLIC_THREADS,
    EMBED,
    GUILD,
    MANAGE_MESSAGES,
    SEND,
    SEND_IN_THREADS,
    VIEW,
    Discord,
    controls,
    text_of,
)
from tests.loopback.schema import SPEC_FILE


class Client(discord.Client):
    """Keeps the events that it hears, and answers no press by itself."""

    def __init__(self, messages=True, **intents):
        super().__init__(
            intents=discord.Intents(guilds=True, messages=messages, **intents),
            guild_ready_timeout=0.01,
        )
        self.heard = []
        self.tree = app_commands.CommandTree(self)

        @self.tree.command(description="Say it back")
        async def echo(interaction, text: str, member: discord.Member | None = None):
            parts = [text, (member or interaction.user).display_name]
            await interaction.response.send_message("|".join(parts), ephemeral=text == "secret")

        @echo.autocomplete("text")
        async def complete(interaction, typed):
            return [app_commands.Choice(name=typed + "mel", value="1")]

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skips the five seconds that discord.py waits before it identifies again."""

    def dispatch(self, event, /, *args):
        self.heard.append((event, *args))
        super().dispatch(event, *args)

    def events(self, name):
        return [args for event, *args in self.heard if event == name]

    def at(self, channel):
        return self.get_partial_messageable(int(channel))


@pytest.fixture
async def d():
    async with Discord(check_bodies=False, history=True) as loopback:
        yield loopback


@pytest.fixture
async def bot(d):
    async with d.running(Client()) as client:
        await client.wait_until_ready()
        yield client


@pytest.fixture
def ann(d):
    return d.add_user("Ann")


@pytest.fixture
def channel(d, bot):
    return d.add_channel()


@contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code


def picture(**about):
    return discord.File(io.BytesIO(b"png"), "board.png", **about)


def view(item):
    return discord.ui.View(timeout=None).add_item(item)


def button(label="Go", custom_id="go"):
    return view(discord.ui.Button(label=label, custom_id=custom_id))


def select(count):
    options = [discord.SelectOption(label=str(n)) for n in range(count)]
    return view(discord.ui.Select(options=options))


async def pressed(d, bot, who, channel, **extra):
    """A fresh message's button, pressed and not yet answered."""
    message = d.messages[str((await bot.at(channel).send("board", view=button())).id)]
    await d.press(who, message, controls(message)[0], wait=False, **extra)
    await d.gateway.delivered()
    return bot.events("interaction")[-1][0]


LIMITS = {
    "content": (2000, lambda n: {"content": "x" * n}),
    "embed title": (256, lambda n: {"embed": discord.Embed(title="x" * n)}),
    "field value": (1024, lambda n: {"embed": discord.Embed().add_field(name="a", value="x" * n)}),
    "6000": (3000, lambda n: {"embeds": [discord.Embed(description="x" * n)] * 2}),
    "button label": (80, lambda n: {"view": button(label="x" * n)}),
    "custom_id": (100, lambda n: {"view": button(custom_id="x" * n)}),
    "select options": (25, lambda n: {"view": select(n)}),
    "attachment description": (1024, lambda n: {"file": picture(description="x" * n)}),
    "nonce": (25, lambda n: {"content": "x", "nonce": "x" * n}),
}


async def test_a_message_passes_at_each_limit_and_fails_past_it(d, bot, channel):
    for name, (most, message) in LIMITS.items():
        await bot.at(channel).send(**message(most))
        with refused(50035):
            await bot.at(channel).send(**message(most + 1))
        assert name in d.faults.pop()
    assert len(d.visible(channel)) == len(LIMITS)


async def test_commands_are_checked_in_every_language(d, bot):
    choices = [{"name": "x" * 100, "value": f"{n:0100}"} for n in range(25)]
    options = [{"type": 3, "name": name, "description": "d", "choices": choices} for name in "ab"]
    for why, change in {
        "valid name": {"name": "Go"},
        "length 101": {"description_localizations": {"ko": "가" * 101}},
        "unknown locale": {"name_localizations": {"kr": "가"}},
        "8000": {"options": options},
    }.items():
        command = {"name": "go", "description": "d"} | change
        with refused(50035):
            await bot.http.bulk_upsert_global_commands(bot.application_id, [command])
        assert why in d.faults.pop()


@pytest.mark.skipif(not SPEC_FILE, reason="needs Discord's OpenAPI file")
async def test_the_openapi_file_catches_what_the_limits_do_not(d, bot, ann, channel):
    d.check_bodies = True
    interaction = await pressed(d, bot, ann, channel)
    with refused(50035):
        await interaction.response.edit_message(embed=discord.Embed(title="x", colour=1 << 24))
    assert "color" in d.faults.pop()


async def test_a_refused_edit_changes_nothing(d, bot, channel):
    message = await bot.at(channel).send(file=picture())
    before = d.screen(channel)
    with refused(50035):
        await message.edit(content="x" * 2001, attachments=[picture()])
    assert d.screen(channel) == before
    assert len(d.files) == 1


async def test_options_nicknames_and_autocomplete(d, ann, channel):
    bob = d.add_user("Bob", nick="Bobby")
    answer = await d.slash(ann, channel, "echo", text="a b:c", member=bob)
    assert answer.original["content"] == "a b:c|Bobby"
    assert await d.autocomplete(ann, channel, "echo text:ca") == [{"name": "camel", "value": "1"}]


async def test_a_private_channel_in_another_server(d, bot, ann):
    guild = d.add_guild()
    lobby, private = d.add_channel(guild), d.add_channel(guild, private_to=[ann])
    insider = await pressed(d, bot, ann, lobby, permissions=MANAGE_MESSAGES)
    outsider = await pressed(d, bot, d.add_user("Bob"), lobby)
    admin = await pressed(d, bot, d.add_user("Cy"), lobby, admin=True)
    seen = bot.get_guild(int(guild)).get_channel(int(private)).permissions_for
    assert [seen(i.user).view_channel for i in (insider, outsider, admin)] == [True, False, True]
    assert [i.permissions.manage_messages for i in (insider, outsider)] == [True, False]


@pytest.mark.parametrize(("intent", "contents"), [(True, ["", "mine"]), (False, [])])
async def test_messages_are_heard_only_with_the_intent(d, ann, intent, contents):
    channel = d.add_channel()
    async with d.running(Client(messages=intent)) as bot:
        await d.say(ann, channel, "private chat")
        await (await bot.at(channel).send("mine")).delete()
        await d.gateway.delivered()
    assert [message.content for (message,) in bot.events("message")] == contents
    assert len(bot.events("raw_message_delete")) == intent
    assert discord.http.Route.BASE.startswith("https://discord.com")


@pytest.mark.parametrize("everywhere", [True, False])
async def test_permissions_are_lost_and_given_back(d, bot, channel, everywhere):
    thread = d.add_thread(channel)
    await d.gateway.delivered()
    cached = bot.get_channel(int(channel))
    message = await cached.send("board")
    for bit, code, act in [
        (VIEW, 50001, lambda: message.edit(content="x")),
        (SEND, 50013, lambda: cached.send("x")),
        (EMBED, 50013, lambda: message.edit(embed=discord.Embed(title="x"))),
        (ATTACH, 50013, lambda: message.edit(attachments=[picture()])),
        (SEND_IN_THREADS, 50013, lambda: bot.at(thread).send("x")),
        (CREATE_PUBLIC_THREADS, 50013, lambda: message.create_thread(name="x")),
    ]:
        await d.deny(bit, None if everywhere else channel)
        assert not cached.permissions_for(cached.guild.me).value & bit
        with refused(code):
            await act()
        await d.deny(0, None if everywhere else channel)
        await act()
    assert not d.faults


async def test_threads_archive_reopen_lock_and_go(d, bot, channel):
    thread = d.add_thread(channel)
    message = await bot.at(thread).send("board")
    await d.archive_thread(thread)
    assert bot.get_channel(int(thread)) is None
    with refused(50083):
        await message.edit(content="x")
    await bot.at(thread).send("reopens")
    await message.edit(content="x")
    await d.lock_thread(thread)
    with refused(160005):
        await bot.at(thread).send("x")
    await d.delete_channel(thread)
    assert bot.events("raw_thread_delete")
    with refused(10003):
        await message.edit(content="y")


async def test_an_outage_is_not_a_removal(d, bot, channel):
    await d.begin_outage()
    assert bot.get_guild(int(GUILD)).unavailable
    await d.end_outage()
    await d.remove_bot()
    with refused(50001):
        await bot.at(channel).send("x")
    await d.invite_bot()
    await bot.at(channel).send("x")
    heard = [event for event, *_ in bot.heard if event.startswith("guild_") and "chan" not in event]
    assert heard[-4:] == ["guild_unavailable", "guild_available", "guild_remove", "guild_join"]


async def test_dms_are_deleted_closed_and_out_of_reach(d, bot, ann):
    dm = await bot.create_dm(discord.Object(ann["id"]))
    hand = await dm.send("hand")
    await d.delete_message(d.visible(d.dm_of(ann))[0])
    with refused(10008):
        await hand.edit(content="x")
    d.closed_dms.add(ann["id"])
    with refused(50007):
        await dm.send("x")
    d.leave(ann)
    with refused(50278):
        await dm.send("x")


async def test_a_nonce_posts_once_and_dies_with_its_message(bot, channel):
    first = await bot.at(channel).send("a", nonce="n")
    assert await bot.at(channel).send("a", nonce="n") == first
    await first.delete()
    with refused(10008):
        await bot.at(channel).send("a", nonce="n")


async def test_a_token_reaches_only_its_own_messages(d, bot, ann, channel):
    other = await bot.at(channel).send("other")
    interaction = await pressed(d, bot, ann, channel)
    await interaction.response.defer()
    follow_up = await interaction.followup.send("more")
    await interaction.edit_original_response(content="edited")
    await follow_up.edit(content="edited")
    for not_sent_with_it in (other, interaction.message):
        with refused(10008):
            await interaction.followup.edit_message(not_sent_with_it.id, content="by id")
    assert [m["content"] for m in d.visible(channel)] == ["other", "edited", "edited"]
    d.expire_tokens()
    with refused(50027):
        await interaction.edit_original_response(content="late")


async def test_a_status_strikes_only_where_it_is_aimed(d, bot, ann, channel):
    d.fail(503, channel=channel)
    await bot.at(d.add_channel()).send("elsewhere")
    with pytest.raises(discord.DiscordServerError):
        await bot.at(channel).send("x")
    d.fail_next = [503]
    with pytest.raises(discord.DiscordServerError):
        await bot.at(channel).send("x")
    d.fail(429, on="callback", channel=channel)
    await d.slash(ann, channel, "echo hi")
    assert [(c.status, c.is_global) for c in d.calls[-3:]] == [
        (503, True),
        (429, False),
        (200, False),
    ]


@pytest.mark.parametrize("after", [False, True])
async def test_resets_and_slow_answers_come_before_or_after_the_effect(d, bot, channel, after):
    slow = d.hold(after=after)
    sending = asyncio.create_task(bot.at(channel).send("slow"))
    await slow.reached.wait()
    assert (len(d.visible(channel)), sending.done()) == (after, False)
    slow.release()
    await sending
    d.reset(after=after)
    with pytest.raises(aiohttp.ClientOSError):
        await bot.at(channel).send("reset")
    assert len(d.visible(channel)) == 1 + after


@pytest.mark.parametrize("resume", [True, False])
async def test_missed_events_are_replayed_only_on_resuming(d, bot, ann, channel, resume):
    async with d.disconnected(resume):
        await d.say(ann, channel)
        assert not bot.events("message")
    assert len(bot.events("message")) == len(bot.events("resumed")) == resume
    assert (await d.slash(ann, channel, "echo back")).callback


async def test_history_keeps_every_public_version_and_nothing_private(d, bot, ann, channel):
    message = await bot.at(channel).send("leak")
    await message.edit(content="tidied")
    await message.delete()
    await d.slash(ann, channel, "echo secret")
    await bot.at(d.dm_of(ann)).send("secret")
    assert [version["content"] for version in d.history] == ["leak", "tidied"]


async def test_forgetting_frees_what_a_game_left(d, bot, ann, channel):
    await bot.at(channel).send(file=picture())
    await d.slash(ann, channel, "echo secret")
    assert d.busiest_second() > 0
    d.forget_channel(channel)
    d.forget_old(0)
    assert not any([d.messages, d.files, d.interactions, d.calls, d.busiest_second()])


async def test_the_floor_bot_runs_as_a_process(ann, d):
    channel = d.add_channel()
    await d.launch(sys.executable, Path(__file__).with_name("floor_bot.py"))
    board = (await d.slash(ann, channel, "start")).original
    await d.press(ann, board, controls(board)[0])
    assert "Turn 1" in text_of(board)
    assert not d.faults
    if sys.platform == "linux":
        assert min(d.usage(children=True, pss=True)) > 0
    assert await d.terminate() == -signal.SIGTERM


async def test_members_asked_for_by_id_come_without_those_who_left(d, bot, ann):
    bob = d.add_user("Bob")
    d.set_nick(ann, "Annie")
    d.leave(bob)
    ids = [int(ann["id"]), int(bob["id"])]
    found = await bot.get_guild(int(GUILD)).query_members(user_ids=ids, cache=False)
    assert [member.display_name for member in found] == ["Annie"]
    assert d.gateway.member_requests == [[ann["id"], bob["id"]]]
