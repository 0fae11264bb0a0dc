from email import message_from_bytes
from io import BytesIO

import discord
import orjson
from discord.http import handle_message_parameters

from bot.discord.transport import payloads
from bot.ui.controls import Control
from bot.ui.message import Button, Link, Message, Option, Picture, Select, Style


def without_defaults(value):
    if isinstance(value, list):
        return [without_defaults(item) for item in value]
    if isinstance(value, dict):
        implied = ("min_values", "max_values", "required")
        return {k: without_defaults(v) for k, v in value.items() if v and k not in implied}
    return value


async def test_the_components_that_we_write_are_those_that_discord_py_would():
    roll, pick, url = Control("move", 1), Control("option", 1), "https://discord.com/channels/1/2"
    rows = (
        (Button("Roll", roll, "🎲", Style.GO, disabled=True), Link("Go", url)),
        Select("Pick", pick, (Option("A", "a", "The first", chosen=True), Option("B", "b"))),
    )
    options = [
        discord.SelectOption(label="A", value="a", description="The first", default=True),
        discord.SelectOption(label="B", value="b"),
    ]
    green, view = discord.ButtonStyle.green, discord.ui.View()
    for item in (
        discord.ui.Button(
            label="Roll", custom_id="move:1:0", emoji="🎲", style=green, disabled=True
        ),
        discord.ui.Button(label="Go", url=url),
        discord.ui.Select(placeholder="Pick", custom_id="option:1:0", options=options),
    ):
        view.add_item(item)
    ours = payloads.body(Message(rows=rows)).json["components"]
    assert without_defaults(ours) == without_defaults(view.to_components())


async def test_the_form_that_we_write_holds_what_discord_pys_would():
    png, gif = b"\x89PNG\r\n--\r\n", b"GIF\0"
    pictures = Picture("a.png", "A board", lambda: png), Picture("b.gif", "A race", lambda: gif)
    message = Message("안녕 <@7>", "Title", "Body", "Footer", 0xABCDEF, *pictures, mentions=(7,))
    first = discord.Embed(title="Title", description="Body", colour=0xABCDEF)
    embeds = [
        first.set_footer(text="Footer").set_image(url="attachment://a.png"),
        discord.Embed(colour=0xABCDEF).set_image(url="attachment://b.gif"),
    ]
    theirs = handle_message_parameters(
        message.text,
        embeds=embeds,
        files=[discord.File(BytesIO(p.draw()), p.name, description=p.alt) for p in pictures],
        allowed_mentions=discord.AllowedMentions(users=[discord.Object(7)]),
        previous_allowed_mentions=discord.AllowedMentions.none(),
    )
    expected = orjson.loads(theirs.multipart[0]["value"])
    expected["allowed_mentions"]["users"] = ["7"]
    for embed in expected["embeds"]:
        del embed["type"]  # Discord takes every bot's embed as "rich"

    form = payloads.body(message).encoded()
    head = f"Content-Type: {form.content_type}\r\n\r\n".encode()
    json, *files = message_from_bytes(head + await form.as_bytes()).get_payload()
    ours = orjson.loads(json.get_payload(decode=True))
    assert without_defaults(ours) == without_defaults(expected)
    assert ours["allowed_mentions"] == {"parse": [], "users": ["7"]}
    sent = [(part.get_filename(), part.get_payload(decode=True)) for part in files]
    assert sent == [("a.png", png), ("b.gif", gif)]
