"""What Discord's client makes of a typed command. It lets nothing through that is not offered."""

import re

from .limits import GROUP, SUBCOMMAND

_STRING, _INTEGER, _BOOLEAN, _USER, _CHANNEL, _NUMBER = 3, 4, 5, 6, 7, 10


def find_command(commands, line):
    name = line.split()[0]
    command = next((c for c in commands if c["name"] == name), None)
    assert command, f"there is no /{name}"
    return command


def command_data(command, line, keywords, unfinished=False):
    """The interaction's data, and the ids of the users and channels that it names.

    With `unfinished`, the last option is still being typed.
    """
    words = line.split()[1:]
    data = node = {"id": command["id"], "name": command["name"], "type": 1}
    spec = command
    while any(o["type"] in (SUBCOMMAND, GROUP) for o in spec.get("options", [])):
        assert words, f"/{line} needs a subcommand"
        word = words.pop(0)
        spec = next((o for o in spec["options"] if o["name"] == word), None)
        assert spec, f"there is no /{command['name']} {word}"
        node["options"] = [{"name": word, "type": spec["type"]}]
        node = node["options"][0]
    offered = {option["name"]: option for option in spec.get("options", [])}
    given = _named(words, list(offered)) | keywords
    assert given.keys() <= offered.keys(), f"/{line} has no option {given.keys() - offered.keys()}"
    node["options"] = []
    for name, typed in given.items():
        option = offered[name]
        if unfinished and name == list(given)[-1]:
            assert option.get("autocomplete"), f"{name} has no autocomplete"
            value = {"value": str(typed), "focused": True}
        else:
            value = {"value": _value(option, typed)}
        node["options"].append({"name": name, "type": option["type"]} | value)
    missing = {name for name, option in offered.items() if option.get("required")} - given.keys()
    assert unfinished or not missing, f"/{line} lacks {missing}"
    return data, [each["value"] for each in node["options"] if each["type"] in (_USER, _CHANNEL)]


def _named(words, names):
    given = {}
    for position, word in enumerate(words):
        name, colon, value = word.partition(":")
        if not colon:
            assert position < len(names), f"there is no option for {word!r}"
            name, value = names[position], word
        given[name] = value
    return given


def _value(option, typed):
    kind = option["type"]
    if kind == _USER:
        return typed["id"] if isinstance(typed, dict) else str(typed).strip("<@>")
    typed = str(typed)
    if kind == _CHANNEL:
        return typed.strip("<#>")
    if choices := option.get("choices"):
        found = [c for c in choices if str(c["value"]) == typed] or [
            c for c in choices if typed in re.findall(r"\w+", c["name"].lower())
        ]
        assert found, f"{typed!r} is not a choice of {option['name']}"
        return found[0]["value"]
    if kind == _BOOLEAN:
        assert typed.lower() in ("true", "false"), f"{option['name']} is true or false"
        return typed.lower() == "true"
    if kind in (_INTEGER, _NUMBER):
        number = int(typed) if kind == _INTEGER else float(typed)
        _within(option, "value", number)
        return number
    assert kind == _STRING, f"the loopback has no options of type {kind}"
    _within(option, "length", len(typed))
    return typed


def _within(option, measure, number):
    low, high = option.get(f"min_{measure}"), option.get(f"max_{measure}")
    inside = (low is None or low <= number) and (high is None or number <= high)
    assert inside, f"{number} is outside the range of {option['name']}"
