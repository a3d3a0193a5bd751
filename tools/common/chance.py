"""Free dice and the oracle."""

from typing import Annotated, Any

from tablehand.rules import expression as free_dice
from tablehand.rules import oracle
from tablehand.rules.errors import MissingDetail
from tablehand.tools.arguments import QUOTED, DiceTotal, Faces, Name, Slot, Text
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.registry import tool
from tablehand.tools.wording import report, word, working


@tool(offer="Roll {expression}")
def roll_dice(context: Context[Any], expression: Name, dice: Faces | None = None) -> Result:
    """Roll any dice, such as 2d6+1, d20 or 4d6kh3."""
    parsed = free_dice.parse(expression)
    if dice is None and context.state.settings.physical_dice:
        raise MissingDetail("dice", f"Roll {parsed.text}: what do the dice show?")
    rolled = free_dice.roll(parsed, context.dice, dice)
    context.state.mark_eventful()
    return report([rolled], dice=list(rolled.faces), total=rolled.total, sides=parsed.sides)


@tool(offer="Ask the oracle “{question}”")
def ask_oracle(
    context: Context[Any],
    question: Annotated[Text, QUOTED],
    odds: Annotated[Name, Slot("odds")] = "even",
    dice: Faces | None = None,
    dice_total: DiceTotal | None = None,
) -> Result:
    """Let the dice answer a yes/no question about the story."""
    answer = oracle.ask(odds, context.cup(dice, dice_total))
    context.state.mark_eventful()
    facts = [answer, *(context.state.surprise(context.dice) if answer.surprise else ())]
    verdict = "yes" if answer.yes else "no"
    return report(facts, answer=verdict, rider=answer.rider, dice=list(answer.throw.faces), total=answer.throw.total)


@word.register
def _dice_rolled(fact: free_dice.DiceRolled) -> str:
    pools = "".join(("+" if pool.sign > 0 else "-") + _pool(pool) for pool in fact.pools).removeprefix("+")
    terms = pools + (f", {fact.constant:+}" if fact.constant else "")
    return f"{fact.expression}: {terms}" + ("." if terms == str(fact.total) else f" = {fact.total}.")


def _pool(pool: free_dice.PoolThrown) -> str:
    kept = ("+" if pool.sign > 0 else "-").join(map(str, pool.kept))
    return f"{kept} (dropping {', '.join(map(str, pool.dropped))})" if pool.dropped else kept


@word.register
def _oracle_answered(fact: oracle.OracleAnswered) -> str:
    verdicts = {
        (True, "and"): "Yes, and more than that",
        (True, None): "Yes",
        (True, "but"): "Yes, but with a catch",
        (False, "but"): "No, but there is something to work with",
        (False, None): "No",
        (False, "and"): "No, and it goes further",
    }
    dice = f"{working(fact.throw, ())}, yes from {fact.yes_from}"
    return f"Oracle, {fact.odds}: {dice}. {verdicts[fact.yes, fact.rider]}."
