"""Making a character by answering questions."""

from prompt_toolkit import prompt

from tablehand.assistant.printing import say
from tablehand.assistant.table import Table
from tablehand.assistant.terminal.questions import choose
from tablehand.rules.dice import pick_several
from tablehand.tools.calls import Call
from tablehand.tools.dice import RandomDice


def build_character(table: Table, name: str = "") -> None:
    say("Answer with numbers or names. Enter alone picks for you, or skips flavour. Ctrl-C stops.", "dim")
    while not name:
        name = prompt("Name › ").strip()
    table.campaign.state.check_unused(name)
    player = "" if table.game.solo else prompt("Player (optional) › ").strip()
    answers: dict[str, list[str]] = {}
    for step in table.game.build_steps:
        left = {option: step.options[option] for option in step.left(answers)}
        chosen = choose(step.prompt, left, step.picks, own_words=step.optional)
        if not chosen and not step.optional:
            chosen = pick_several(RandomDice(), list(left), step.picks)
            say(", ".join(chosen), "dim")
        answers[step.key] = chosen
    table.call(Call("create_character", table.game.assemble(name, answers) | {"player": player or None}))
