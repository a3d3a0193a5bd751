"""What an operative gains and loses: levels, perks, flaws and items."""

from typing import Annotated

from tablehand.rules.deniable import levels, traits
from tablehand.rules.deniable.levels import LevelGained, NothingEarned, SkillRaised, SkillStepForgone, XpEarned
from tablehand.rules.deniable.operative import Operative
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.traits import ItemLost, TraitGained
from tablehand.tools.arguments import STATED, CharacterName
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.deniable import sheets
from tablehand.tools.deniable.arguments import Flaw, Item, Perk, SkillName, as_choice
from tablehand.tools.deniable.telling import told_as
from tablehand.tools.registry import tool
from tablehand.tools.wording import report, word, word_for_players


@tool(offer="Level {character} up with {perk}")
def level_up(
    context: Context[DeniableState],
    character: CharacterName,
    perk: Annotated[Perk, STATED],
    skill: Annotated[SkillName, STATED] | None = None,
    flaw: Annotated[Flaw, STATED] | None = None,
    extra_perk: Annotated[Perk, STATED] | None = None,
) -> Result:
    """Take a level that is due: a perk, a step in one skill, and optionally a flaw for an extra perk."""
    operative, settings = context.state.character(character), context.state.settings
    bargain = (as_choice(given) if given else None for given in (flaw, extra_perk))
    facts = levels.level_up(operative, settings, as_choice(perk), skill, *bargain)
    gains = report([fact for fact in facts if not isinstance(fact, SkillStepForgone)])
    return told_as(report(facts, **sheets.sheet(operative, settings)), gains.text)


@tool(offer="Give {character} {item}")
def gain_item(context: Context[DeniableState], character: CharacterName, item: Annotated[Item, STATED]) -> Result:
    """Add an item to an operative's equipment."""
    operative = context.state.character(character)
    if facts := traits.gain_item(operative, as_choice(item)):
        return report(facts, equipment=_carried(operative))
    return Result(f"{character} already carries that.", {"equipment": _carried(operative)}, idle=True)


@tool(offer="Take {item} from {character}")
def lose_item(context: Context[DeniableState], character: CharacterName, item: Item) -> Result:
    """Take an item off an operative's sheet."""
    operative = context.state.character(character)
    facts = traits.lose_item(operative, item if isinstance(item, str) else item.name)
    return report(facts, equipment=_carried(operative))


def _carried(operative: Operative) -> list[dict[str, object]]:
    return [item.model_dump() for item in operative.equipment]


@word.register
def _trait_gained(fact: TraitGained) -> str:
    effect = sheets.effect(fact)
    gain = f"{fact.character} now carries" if fact.kind == "item" else f"New {fact.kind}:"
    return f"{gain} {fact.name}{f' ({effect})' if effect else ''}."


@word.register
def _item_lost(fact: ItemLost) -> str:
    return f"{fact.character} no longer carries {fact.name}."


@word.register
def _xp_earned(fact: XpEarned) -> str:
    earned = f"{fact.character} earns {fact.gained} XP"
    if fact.xp < fact.next_level_xp:
        return f"{earned}: {fact.xp} of {fact.next_level_xp}."
    due = f"{earned}, {fact.xp} in all. Level {fact.next_level} is due"
    if fact.example is None:
        return f'{due}: say "level up" with a perk and a skill.'
    perk, skill = fact.example
    how = f'pick a perk and a skill to raise, as in "level up with {perk} and raise {skill}"'
    return f"{due}: {how}. A new flaw buys a second perk."


@word.register
def _nothing_earned(fact: NothingEarned) -> str:
    return "It had no roll, note or narration, so no XP."


@word_for_players.register
def _nothing_earned_in_public(fact: NothingEarned) -> str:
    return ""


@word.register
def _level_gained(fact: LevelGained) -> str:
    return f"{fact.character} reaches level {fact.level}{', with another due' if fact.another_due else ''}."


@word.register
def _skill_raised(fact: SkillRaised) -> str:
    return f"New skill: {fact.skill} +1." if fact.bonus == 1 else f"{fact.skill} rises to +{fact.bonus}."


@word.register
def _skill_step_forgone(fact: SkillStepForgone) -> str:
    return "No skill was raised: undo and name one if you want this level's step."
