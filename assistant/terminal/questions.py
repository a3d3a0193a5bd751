"""Asking someone to choose from a list."""

import re
from collections.abc import Collection, Mapping

from prompt_toolkit import prompt
from prompt_toolkit.completion import WordCompleter

from tablehand.assistant.printing import say
from tablehand.rules import names
from tablehand.rules.errors import TablehandError
from tablehand.tools.wording import counted

SEPARATORS = re.compile(r"[,;&]|\band\b", re.IGNORECASE)
SHORTEST_START = 3


def choose(question: str, options: Mapping[str, str], picks: int = 1, *, own_words: bool = False) -> list[str]:
    """The options picked, by number or name. Nothing, if the answer is left blank."""
    say(f"\n{question}", "bold")
    for number, (option, remark) in enumerate(options.items(), start=1):
        say(f"{number:>3}  {option}" + (f": {remark}" if remark else ""), hanging=7)
    return ask(list(options), picks, own_words=own_words)


def ask(options: list[str], picks: int, *, own_words: bool = False, taken: Collection[str] = ()) -> list[str]:
    """An answer from a list that is already on the screen."""
    label = (f"pick {picks}" if picks > 1 else "") + (" (optional)" if own_words else "")
    completer = WordCompleter([option for option in options if option not in taken], ignore_case=True)
    while typed := prompt(f"{label} › ".lstrip(), completer=completer).strip():
        try:
            return picked(typed, options, picks, own_words=own_words, taken=taken)
        except TablehandError as error:
            say(str(error), "yellow")
    return []


def picked(
    typed: str, options: list[str], picks: int, *, own_words: bool = False, taken: Collection[str] = ()
) -> list[str]:
    if not options:
        return [typed]
    chosen = list(dict.fromkeys(_option(part, options, own_words) for part in _parts(typed, options, picks, own_words)))
    if repeated := [option for option in chosen if option in taken]:
        raise TablehandError(f"You already have {names.listed(repeated)}: choose something else.")
    if len(chosen) != picks:
        fix = f"give {picks}, with commas between" if picks > 1 else "give just one"
        raise TablehandError(f"That is {counted(len(chosen), 'choice')}: {fix}.")
    return chosen


def _parts(typed: str, options: list[str], picks: int, own_words: bool) -> list[str]:
    if re.fullmatch(r"([0-9,;& ]|and)+", typed):
        return re.findall(r"[0-9]+", typed)
    if picks == 1:
        return [typed]
    parts = [part.strip() for part in typed.split(",") if part.strip()]
    if own_words or len(parts) >= picks:  # "and" or a space may be inside a name
        return parts
    parts = [part.strip() for part in SEPARATORS.split(typed) if part.strip()]
    return parts if len(parts) >= picks else [name for part in parts for name in _run_together(part.split(), options)]


def _run_together(words: list[str], options: list[str]) -> list[str]:
    """Names with only spaces between them. Each takes as many words as fit one option."""
    found: list[str] = []
    for word in words:
        if found and names.partial(f"{found[-1]} {word}", names.proper(options)):
            found[-1] += f" {word}"
        else:
            found.append(word)
    return found


def _option(typed: str, options: list[str], own_words: bool) -> str:
    known = [*names.proper(options), *((str(number), option) for number, option in enumerate(options, start=1))]
    if own_words and not typed.isdigit():
        return next(iter(names.exact(typed, known)), typed)
    start = names.fold(typed)
    begun = [option for option in options if len(start) >= SHORTEST_START and names.fold(option).startswith(start)]
    if len(begun) == 1 and not names.partial(typed, known):
        return begun[0]
    if not (names.exact(typed, known) or names.near(typed, known)):
        raise TablehandError(f'There is no option called "{typed}": give a name or a number, 1 to {len(options)}.')
    return names.resolve(typed, known, "option", "option")
