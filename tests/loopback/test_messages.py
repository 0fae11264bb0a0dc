"""Time, rate limits, notifications and places, as a bare discord.py client meets them."""

import asyncio
import time

import discord
import pytest

from tests.loopback import BAN_MEMBERS, CONNECT, GUILD, READ_HISTORY, Discord, links
from tests.loopback.test_loopback import Client, picture, pressed, refused, view


@pytest.fixture
async def d():
    async with Discord(check_bodies=False, history=True) as loopback:
        yield loopback


@pytest.fixture
async def bot(d):
    client = Client(moderation=True)
    async with d.running(client):
        await client.wait_until_ready()
        yield client


async def test_a_call_takes_its_round_trip(d, bot):
    d.slow_down(latency=0.05)
    start = time.perf_counter()
    await bot.at(d.add_channel()).send("x")
    assert time.perf_counter() - start >= 0.049


async def test_a_bucket_is_announced_and_then_enforced(d, bot):
    channel = d.add_channel()
    d.slow_down(latency=0)
    for _ in range(4):
        await bot.at(channel).send("x")
    assert [call.headers["X-RateLimit-Remaining"] for call in d.calls[-4:]] == list("4321")
    d.buckets.admit(d.calls[-1])
    sending = asyncio.create_task(bot.at(channel).send("one too many"))
    await d.quiet(0.1)
    sending.cancel()
    assert (d.calls[-1].status, len(d.visible(channel))) == (429, 4)


async def test_only_hour_old_messages_meet_error_30046(d, bot):
    message = await bot.at(d.add_channel()).send("x")
    for seconds, code in ((0, None), (3601, 30046)):
        d.pass_time(seconds)
        d.slow_down(latency=0)
        for _ in range(3):
            await message.edit(content="y")
        editing = asyncio.create_task(message.edit(content="z"))
        await d.quiet(0.1)
        editing.cancel()
        assert d.calls[-1].code == code


async def test_a_nonce_is_forgotten_and_is_never_in_the_history(d, bot):
    channel = bot.at(d.add_channel())
    first = await channel.send("a", nonce="n")
    d.pass_time(181)
    second = await channel.send("a", nonce="n")
    assert second.nonce == "n"
    assert [(m.id, m.nonce) async for m in channel.history(after=first)] == [(second.id, None)]
    await d.deny(READ_HISTORY)
    assert not [message async for message in channel.history()]


async def test_limited_uploads_refuse_answers_too(d, bot):
    channel = d.add_channel()
    interaction = await pressed(d, bot, d.add_user("Ann"), channel)
    d.limit_uploads()
    with refused(400001):
        await bot.at(channel).send(file=picture())
    with refused(400001):
        await interaction.response.edit_message(attachments=[picture()])
    await interaction.response.edit_message(content="words still go")


async def test_an_embed_stays_suppressed_until_an_edit_clears_the_flag(d, bot):
    sent = await bot.at(d.add_channel()).send(embed=discord.Embed(title="a"))
    await d.suppress_embeds(d.messages[str(sent.id)])
    edited = await sent.channel.get_partial_message(sent.id).edit(embed=discord.Embed(title="b"))
    assert edited.flags.suppress_embeds and not edited.embeds
    assert (await edited.edit(suppress=False)).embeds[0].title == "b"


async def test_only_a_new_and_loud_mention_or_dm_notifies(d, bot):
    ann, channel = d.add_user("Ann"), bot.at(d.add_channel())
    mention = f"<@{ann['id']}>"
    quiet = await channel.send(mention, silent=True)
    await quiet.edit(content=f"edited {mention}")
    await channel.send(embed=discord.Embed(description=mention))
    await channel.send(mention, allowed_mentions=discord.AllowedMentions.none())
    await bot.at(d.add_channel(private_to=[])).send(mention)
    await bot.at(d.dm_of(ann)).send("quiet", silent=True)
    await bot.at(d.dm_of(ann)).send("loud")
    await channel.send(mention)
    assert [message["content"] for message in d.notifications(ann)] == ["loud", mention]


async def test_threads_are_listed_and_gain_members(d, bot):
    ann, bo, cy = (d.add_user(name) for name in ("Ann", "Bo", "Cy"))
    thread = d.add_thread(d.add_channel())
    [listed] = await bot.get_guild(int(GUILD)).active_threads()
    await listed.add_user(discord.Object(ann["id"]))
    await listed.send(f"<@{bo['id']}>", silent=True)
    d.leave(cy)
    with refused(10007):
        await listed.add_user(discord.Object(cy["id"]))
    assert d.thread_members[thread] == {ann["id"], bo["id"]}


async def test_a_voice_channels_chat_needs_connect(d, bot):
    voice = bot.at(d.add_voice_channel())
    await voice.send("x")
    await d.deny(CONNECT)
    await bot.at(d.add_channel()).send("x")
    with refused(50001):
        await voice.send("x")


async def test_commands_arrive_from_a_server_without_the_bot(d, bot):
    guild = d.add_guild(has_bot=False)
    channel = d.add_channel(guild)
    assert (await d.slash(d.add_user("Ann"), channel, "echo hi")).original
    assert bot.get_guild(int(guild)) is None
    with refused(50001):
        await bot.at(channel).send("x")


async def test_a_link_button_leads_somewhere(d, bot):
    channel, url = d.add_channel(), "https://discord.com/channels/1/2"
    await bot.at(channel).send(view=view(discord.ui.Button(label="Go", url=url)))
    assert links(d.visible(channel)[0]) == [url]
    with refused(50035):
        await bot.at(channel).send(view=view(discord.ui.Button(label="Go", url="nowhere")))


@pytest.mark.parametrize("granted", [0, BAN_MEMBERS])
async def test_a_ban_is_heard_only_with_a_permission_but_can_always_be_looked_up(d, bot, granted):
    ann, d.granted = d.add_user("Ann"), granted
    await d.ban(ann)
    assert len(bot.events("member_ban")) == bool(granted)
    with refused(10007):
        await bot.get_guild(int(GUILD)).fetch_member(int(ann["id"]))
