"""Tests of skill, and their odds."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tablehand.rules.deniable import prompts, rolls
from tablehand.rules.deniable.rolls import Attempt, Critical, DoubleSettled, SkillRolled
from tablehand.rules.deniable.skills import SKILLS
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.errors import MissingDetail, Refusal
from tablehand.tools.arguments import QUOTED, STATED, CharacterName, DiceTotal, Faces, Modifier, Text
from tablehand.tools.calls import Call, Question, Result
from tablehand.tools.context import Context
from tablehand.tools.deniable.arguments import Invoked, SkillName, TargetNumber
from tablehand.tools.deniable.prompts import costs
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import full_stop, percent, report, sentences, word, working

MAX_STAKES_LENGTH = 300
DOUBLES: dict[Critical, str] = {"success": "sixes", "failure": "ones"}
VERDICTS: dict[tuple[bool, Critical | None], str] = {
    (True, None): "Success.",
    (False, None): "Failure.",
    (True, "success"): "Double sixes, a critical success: something good happens.",
    (False, "failure"): "Snake eyes, a critical failure: something bad happens.",
    (True, "failure"): "Success on the total, but snake eyes, a critical: something bad happens too.",
}


@tool(offer="Roll {skill} for {character}[ against {target_number}]")
def roll_skill(
    context: Context[DeniableState],
    character: CharacterName,
    skill: SkillName,
    target_number: TargetNumber | None = None,
    dice: Faces | None = None,
    dice_total: DiceTotal | None = None,
    modifier: Modifier = 0,
    invoke: Invoked | None = None,
    stakes: Annotated[Text, Field(max_length=MAX_STAKES_LENGTH, description="What is at risk"), QUOTED] | None = None,
) -> Result:
    """Test a skill: 3d6 and the sheet's bonuses against a target number."""
    state = context.state
    operative = state.character(character)
    operative.check_alive()
    attempt = rolls.prepare(operative, skill, state.settings, target_number, modifier, invoke or ())
    stakes = stakes or (SKILLS[skill].stakes if state.mission else None)
    try:
        throw = context.cup(dice, dice_total).throw(rolls.DICE)
    except MissingDetail as missing:
        raise MissingDetail(missing.argument, f"{_terms(attempt, stakes)}. {missing}") from None
    rolled = rolls.judge(attempt, throw, state.settings, stakes)
    state.mark_eventful()
    state.doubt = rolls.doubt_about(rolled)
    data = {"dice": list(throw.faces), "target_number": attempt.target_number, "bonus": attempt.bonus}
    if state.doubt is None:
        return _with_story(context, rolled, character, skill, **data)
    # The story waits for the answer, which could turn the result round.
    asked = f"Did the dice show double {DOUBLES[state.doubt.critical]}?"
    result = report([rolled], total=rolled.total, success=rolled.success, critical=None, **data)
    so_far = f"{result.text.removesuffix('.')} on the total."
    result = replace(result, text=so_far, public_text=so_far)
    return replace(result, question=Question(asked, Call("confirm_double"), "double", ("yes", "no")))


@tool(offer="Settle the last roll")
def confirm_double(context: Context[DeniableState], double: Annotated[bool, STATED]) -> Result:
    """Say whether the last roll, given as a sum, held double sixes or double ones."""
    state, doubt = context.state, context.state.doubt
    if doubt is None:
        raise Refusal("nothing_asked", "No roll is waiting on a double: correct the roll with its three faces instead.")
    state.doubt = None
    settled = rolls.settle_doubt(doubt, state.settings, double=double)
    test = {"character": doubt.character, "skill": doubt.skill, "target_number": settled.target_number}
    return _with_story(context, settled, doubt.character, doubt.skill, **test)


@tool(Effect.READS, offer="Give {character}'s odds on {skill}")
def get_odds(
    context: Context[DeniableState],
    character: CharacterName,
    skill: SkillName,
    target_number: TargetNumber | None = None,
    modifier: Modifier = 0,
    invoke: Invoked | None = None,
) -> Result:
    """The exact chance of passing a test, without rolling."""
    settings = context.state.settings
    attempt = rolls.prepare(context.state.character(character), skill, settings, target_number, modifier, invoke or ())
    odds = rolls.odds(attempt, settings)
    terms = ", ".join(f"{bonus.amount:+} {bonus.source}" for bonus in attempt.bonuses)
    text = (
        f"{character}, {skill} against {_target(attempt)}, with {terms}: {percent(odds.success)} to succeed. "
        f"Critical success {percent(odds.critical_success)}, critical failure {percent(odds.critical_failure)}."
    )
    chances = {name: float(chance) for name, chance in vars(odds).items()}
    return Result(text, chances | {"target_number": attempt.target_number, "bonus": attempt.bonus})


def _with_story(
    context: Context[DeniableState], verdict: SkillRolled | DoubleSettled, character: str, skill: str, /, **data: object
) -> Result:
    prompted = prompts.after_test(context.state, context.dice, skill, verdict)
    outcome = {"total": verdict.total, "success": verdict.success, "critical": verdict.critical}
    return replace(report([verdict, *prompted], **outcome, **data), proposed=costs(prompted, character))


def _target(attempt: Attempt) -> str:
    return f"{attempt.target_number} ({attempt.difficulty})" if attempt.difficulty else str(attempt.target_number)


def _terms(attempt: Attempt, stakes: str | None) -> str:
    test = f"{attempt.character} tests {attempt.skill} against {_target(attempt)}"
    return f"{test}. At stake: {stakes.rstrip('.')}" if stakes else test


@word.register
def _skill_rolled(fact: SkillRolled) -> str:
    dice = working(fact.throw, fact.attempt.bonuses)
    terms = _terms(fact.attempt, fact.stakes)
    told = [full_stop(terms), f"Dice: {dice}."] if fact.stakes else [f"{terms}: {dice}."]
    return sentences([*told, VERDICTS[fact.success, fact.critical]])


@word.register
def _double_settled(fact: DoubleSettled) -> str:
    roll = f"{fact.character}'s {fact.skill}, {fact.total} against {fact.target_number}"
    return f"{roll}{'' if fact.critical else ', with no double'}. {VERDICTS[fact.success, fact.critical]}"
