"""Asking someone to choose from a list."""

import re
from collections.abc import Mapping

from prompt_toolkit import prompt
from prompt_toolkit.completion import WordCompleter

from tablehand.assistant.printing import say
from tablehand.rules import names
from tablehand.rules.errors import TablehandError
from tablehand.tools.wording import counted


def choose(question: str, options: Mapping[str, str], picks: int = 1, *, own_words: bool = False) -> list[str]:
    """The options picked, by number or name. Nothing, if the answer is left blank."""
    say(f"\n{question}", "bold")
    for number, (option, remark) in enumerate(options.items(), start=1):
        say(f"{number:>3}  {option}" + (f": {remark}" if remark else ""))
    label = f"pick {picks} › " if picks > 1 else "› "
    while typed := prompt(label, completer=WordCompleter(list(options), ignore_case=True)).strip():
        try:
            return picked(typed, list(options), picks, own_words=own_words)
        except TablehandError as error:
            say(str(error), "yellow")
    return []


def picked(typed: str, options: list[str], picks: int, *, own_words: bool) -> list[str]:
    if not options:
        return [typed]
    by_number = re.fullmatch(r"[0-9, ]+", typed)
    parts = re.findall(r"[0-9]+", typed) if by_number else typed.split(",") if picks > 1 else [typed]
    chosen = list(dict.fromkeys(_option(part.strip(), options, own_words) for part in parts if part.strip()))
    if len(chosen) != picks:
        raise TablehandError(f"That is {counted(len(chosen), 'choice')}: give {picks}, with commas between.")
    return chosen


def _option(typed: str, options: list[str], own_words: bool) -> str:
    known = [*names.proper(options), *((str(number), option) for number, option in enumerate(options, start=1))]
    if own_words and not typed.isdigit():
        return next(iter(names.exact(typed, known)), typed)
    return names.resolve(typed, known, "option", "option")
