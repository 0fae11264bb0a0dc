import discord

from bot.discord.transport import payloads
from bot.ui.controls import Control
from bot.ui.message import Button, Link, Message, Option, Select, Style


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
    ours = payloads.for_sending(Message(rows=rows))["view"].to_components()
    assert without_defaults(ours) == without_defaults(view.to_components())
