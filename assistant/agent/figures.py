"""Whether each number in a call is one that a person gave for it, and whether any that they gave is missing."""

import re
from collections import Counter

from tablehand.assistant.agent.mentions import Mention
from tablehand.assistant.agent.policy import named_values
from tablehand.assistant.agent.stated import Statement, is_numeric
from tablehand.assistant.agent.words import words

TOLERANCE = 0.01  # twenty minutes may be written 0.33 hours


def unsaid_numbers(statement: Statement, spent: list[Mention]) -> list[str]:
    """The arguments that hold a number which nobody gave for them. Dice that are used are added to `spent`."""
    left = list((Counter(statement.evidence.numbers) - Counter(spent)).elements())
    unsaid = []
    for argument in filter(is_numeric, statement.arguments):
        value, before = statement.call.args[argument.name], Counter(left)
        values = value if isinstance(value, list) else [value]
        heard = all(_take(statement, argument.name, one, left) for one in values)
        if argument.name in words().roles["dice"].arguments:
            spent += (before - Counter(left)).elements()
        if not (heard or statement.given(argument.name) or _is_allowed_pick(statement, argument.name)):
            unsaid.append(argument.name)
    return unsaid


def left_out(statement: Statement) -> list[str]:
    """Arguments for which a number was plainly given, and which the call lacks."""
    given = {role for mention in statement.evidence.numbers for role in mention.roles}
    missing = []
    for name, role in words().roles.items():
        takes = [argument for argument in role.arguments if argument in statement.tool.arguments]
        if role.decisive and name in given and takes and not _passes_any(statement, takes, name):
            missing.append(takes[0])
    return missing


def _passes_any(statement: Statement, arguments: list[str], role: str) -> bool:
    related = {*arguments, *(words().roles["dice"].arguments if role == "total" else ())}
    return bool(related & set(statement.call.args))


def _take(statement: Statement, argument: str, value: object, left: list[Mention]) -> bool:
    if not isinstance(value, int | float):
        return False
    roles = words().roles_of(argument)
    is_a_roll = bool(statement.continued) or statement.names_the_deed()  # else "hour six" could be a dice total
    takes_bare = any(role.bare and (is_a_roll or not role.decisive) for role in roles.values())
    for mention in sorted(left, key=lambda mention: not mention.roles):
        signed = -mention.value if mention.negative and "modifier" in roles else mention.value
        fits = not roles or (takes_bare and not mention.roles) or roles.keys() & (mention.roles | mention.hinted)
        if fits and abs(signed - value) <= TOLERANCE:
            left.remove(mention)
            return True
    if argument == "dice_total" and len(faces := [m for m in left if m.roles == {"dice"}]) > 1:
        left[:] = [mention for mention in left if mention not in faces]
        return value == sum(face.value for face in faces)
    return value == 1 and any(r.implied and r.implied.search(statement.evidence.text) for r in roles.values())


def _is_allowed_pick(statement: Statement, argument: str) -> bool:
    """One of the game's named values, where the person left the choice open."""
    if argument not in statement.rules.among or any(argument in other.args for other in statement.understood):
        return False
    if any(mention.roles & words().roles_of(argument).keys() for mention in statement.evidence.numbers):
        return False
    named = named_values(statement.state, statement.rules.among[argument])
    # In a story, "I fight hard" names no difficulty.
    is_order = statement.names_the_deed() and (statement.is_cued() or not statement.evidence.reading.story)
    heard = [name for name in named if is_order and re.search(rf"\b{name}\b", statement.evidence.text)]
    return statement.call.args[argument] in [named[name] for name in heard or named if _is_fullest(name, heard)]


def _is_fullest(name: str, heard: list[str]) -> bool:
    """Whoever says "very hard" has not said "hard"."""
    return not any(name != other and name in other for other in heard)
