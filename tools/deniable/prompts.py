"""Story prompts in a reply, with the costs that they suggest put as proposals."""

from collections.abc import Sequence

from tablehand.rules.deniable.prompts import Occasion, Prompted
from tablehand.tools.calls import Call
from tablehand.tools.wording import word

LEADS: dict[Occasion, str] = {
    "scene": "Scene idea: ",
    "climax": "The decisive scene: ",
    "exit": "The way out: ",
    "encore": "That may be the job done. If not: ",
    "clue": "A clue: ",
    "surprise": "A surprise: ",
}


def costs(prompted: Sequence[Prompted], character: str) -> tuple[Call, ...]:
    hurts = [
        Call("add_injury", {"character": character, "severity": prompt.severity, "name": prompt.injury})
        for prompt in prompted
        if prompt.injury
    ]
    return (*hurts, *(Call("tick_clock", {"clock": prompt.clock}) for prompt in prompted if prompt.clock))


@word.register
def _prompted(fact: Prompted) -> str:
    return LEADS.get(fact.occasion, "") + fact.text
