"""Checks request bodies against Discord's OpenAPI file, if `DISCORD_OPENAPI` names a copy."""

import os
import re
from functools import cache
from pathlib import Path

import jsonschema
import orjson

from .refusal import Refused

SPEC_FILE = os.environ.get("DISCORD_OPENAPI")
_STANDARD = jsonschema.Draft202012Validator


def check_body(method, path, body):
    validator = _validator(method, re.sub(r"\d+", "0", path))
    if validator is None:
        return
    if error := jsonschema.exceptions.best_match(validator.iter_errors(_ids_as_text(body))):
        raise Refused(400, 50035, f"{error.json_path}: {error.message[-120:]}")


@cache
def _spec():
    return orjson.loads(Path(SPEC_FILE).read_bytes()) if SPEC_FILE else {"paths": {}}


@cache
def _validator(method, path):
    for template, item in _spec()["paths"].items():
        content = item.get(method.lower(), {}).get("requestBody", {}).get("content", {})
        if "application/json" in content and re.sub(r"\{\w+\}", "0", template) == path:
            return _Validator(content["application/json"]["schema"])
    return None


def _named(reference):
    return _spec()["components"]["schemas"][reference.rpartition("/")[2]]


def _follow(validator, reference, instance, _schema):
    return validator.descend(instance, _named(reference))


def _may_fit(branch, instance):
    """False if the branch's constant or tag rules it out, which spares most of the work."""
    if "$ref" in branch:
        branch = _named(branch["$ref"])
    if "const" in branch:
        return branch["const"] == instance
    if branch.get("type") == "null":
        return instance is None
    tags = branch.get("properties", {}).get("type", {}).get("enum")
    return not (tags and isinstance(instance, dict) and instance.get("type", tags[0]) not in tags)


def _narrowed(keyword):
    def check(validator, branches, instance, schema):
        fitting = [branch for branch in branches if _may_fit(branch, instance)]
        if len(fitting) == 1:
            return validator.descend(instance, fitting[0])
        return _STANDARD.VALIDATORS[keyword](validator, fitting, instance, schema)

    return check


_Validator = jsonschema.validators.extend(
    _STANDARD, {"$ref": _follow, "oneOf": _narrowed("oneOf"), "anyOf": _narrowed("anyOf")}
)


def _ids_as_text(value):
    """Discord takes a snowflake as a number too; its OpenAPI file lists only the string."""
    if isinstance(value, list):
        return [_ids_as_text(item) for item in value]
    if not isinstance(value, dict):
        return value
    out = {key: _ids_as_text(item) for key, item in value.items()}
    for key, item in out.items():
        if isinstance(item, int) and (key.endswith("_id") or (key == "id" and "type" not in out)):
            out[key] = str(item)
        elif key in ("users", "roles") and isinstance(item, list):
            out[key] = [str(entry) for entry in item]
    return out
