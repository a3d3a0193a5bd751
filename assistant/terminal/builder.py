"""Making a character by answering questions."""

from collections.abc import Mapping

from prompt_toolkit import prompt

from tablehand.assistant.printing import say
from tablehand.assistant.table import Table
from tablehand.assistant.terminal.questions import ask, choose
from tablehand.rules.dice import pick_several
from tablehand.tools.calls import Call
from tablehand.tools.dice import RandomDice


def build_character(table: Table, name: str = "") -> None:
    say("Type numbers or names. Enter picks for you, or skips if optional. Ctrl-C stops.", "dim")
    while not name:
        name = prompt("Name › ").strip()
    table.campaign.state.check_unused(name)
    player = "" if table.game.solo else prompt("Player (optional) › ").strip()
    answers: dict[str, list[str]] = {}
    on_screen: Mapping[str, str] = {}
    for step in table.game.build_steps:
        left = step.left(answers)
        if step.options and step.options == on_screen:  # a long list is shown once, and keeps its numbers
            say(f"\n{step.prompt}", "bold")
            chosen = ask(list(on_screen), step.picks, own_words=step.optional, taken=on_screen.keys() - set(left))
        else:
            on_screen = {option: step.options[option] for option in left}
            chosen = choose(step.prompt, on_screen, step.picks, own_words=step.optional)
        if not chosen and not step.optional:
            chosen = pick_several(RandomDice(), left, step.picks)
            say(", ".join(chosen), "dim")
        answers[step.key] = chosen
    table.call(Call("create_character", table.game.assemble(name, answers) | {"player": player or None}))
