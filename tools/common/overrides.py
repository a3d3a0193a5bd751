"""The GM's last word."""

from typing import Any

from pydantic import JsonValue

from tablehand.rules import overrides
from tablehand.rules.errors import Refusal
from tablehand.rules.overrides import ValueSet
from tablehand.rules.table import Npc
from tablehand.tools.arguments import Name, PersonName
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.registry import tool
from tablehand.tools.wording import in_words, report, word, word_for_players

NAME_TOOLS = {"name": "rename", "aliases": "add_alias", "former_names": "rename"}


@tool(offer="Set {character}'s {field} to {value}", person_only=True)
def set_value(context: Context[Any], character: PersonName, field: Name, value: JsonValue) -> Result:
    """Set any value on a sheet, whatever the rules say. "none" clears one."""
    state = context.state
    person = state.person(character)
    path = overrides.find(person, field, state.unlisted_values(person))
    if path[0] in NAME_TOOLS:
        raise Refusal("bad_arguments", f"Names must stay distinct: use {NAME_TOOLS[path[0]]} for that.")
    old, new = overrides.assign(person, path, value)
    facts = [ValueSet(character, path[-1], old, new, isinstance(person, Npc))]
    return report([*facts, *state.settle(person, path[0], context.now)], **context.game.sheet(state, person))


@tool(offer="Set {setting} to {value}", person_only=True)
def change_setting(context: Context[Any], setting: Name, value: JsonValue) -> Result:
    """Change one of this campaign's house rulings, such as physical_dice."""
    settings = context.state.settings
    path = overrides.find(settings, setting)
    old, new = overrides.assign(settings, path, value)
    return report([ValueSet(None, ".".join(path), old, new)], **settings.model_dump(mode="json"))


@word.register
def _value_set(fact: ValueSet) -> str:
    what = f"GM's ruling: {fact.owner}'s" if fact.owner else "Setting changed:"
    return f"{what} {fact.field.replace('_', ' ')} goes from {in_words(fact.old)} to {in_words(fact.new)}."


@word_for_players.register
def _value_set_in_public(fact: ValueSet) -> str:
    return "" if fact.secret else word(fact)
