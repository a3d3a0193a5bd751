"""Making an operative, and saving one as a sheet that makes them again."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from tablehand.rules.deniable import creation, injuries
from tablehand.rules.deniable.catalogue import CATALOGUE, Kind
from tablehand.rules.deniable.operative import FIRST_LEVEL, Injury, Operative, Severity, Trait
from tablehand.rules.deniable.skills import SKILLS, STARTING_PYRAMID
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.traits import Review
from tablehand.rules.table import MINUTES_PER_HOUR
from tablehand.tools.arguments import NUMERIC, PERSON_ONLY, Hours, Name, Signed
from tablehand.tools.calls import Json, Result
from tablehand.tools.context import Context
from tablehand.tools.deniable import sheets
from tablehand.tools.deniable.arguments import MAX_LISTED, Flaw, Given, Item, Perk, as_choice
from tablehand.tools.game import BuildStep
from tablehand.tools.registry import tool
from tablehand.tools.wording import counted, sentences

SHORT_ENOUGH = Field(max_length=MAX_LISTED)


class InjuryGiven(Given):
    name: Name
    severity: Severity
    hours_left: Hours | None = None

    @property
    def injury(self) -> Injury:
        minutes = self.hours_left and max(round(self.hours_left * MINUTES_PER_HOUR), 1)
        return Injury(name=self.name, severity=self.severity, minutes_left=minutes)


class Progress(Given):
    level: Annotated[int, Field(ge=FIRST_LEVEL), NUMERIC] = FIRST_LEVEL
    xp: Annotated[int, Field(ge=0), NUMERIC] = 0
    injuries: Annotated[list[InjuryGiven], SHORT_ENOUGH] = []
    dead: bool = False
    aliases: Annotated[list[Name], SHORT_ENOUGH] = []
    former_names: Annotated[list[Name], SHORT_ENOUGH] = []
    overruled: bool = False  # the GM has set values that no legal build has


@tool(offer="Create {name}")
def create_character(
    context: Context[DeniableState],
    name: Name,
    skills: Annotated[dict[Name, Signed], SHORT_ENOUGH, Field(description="Each skill's bonus")],
    perks: Annotated[list[Perk], SHORT_ENOUGH],
    flaws: Annotated[list[Flaw], SHORT_ENOUGH],
    equipment: Annotated[list[Item], SHORT_ENOUGH] | None = None,
    player: Name | None = None,
    progress: Annotated[Progress, Field(description="Level, XP and injuries of a saved sheet"), PERSON_ONLY]
    | None = None,
) -> Result:
    """Make an operative from a pyramid of skills, perks and flaws."""
    state, so_far = context.state, progress or Progress()
    history = so_far.model_dump(exclude={"injuries", "overruled"})
    blank = Operative(name=name, player=player, injuries=[given.injury for given in so_far.injuries], **history)
    choices = ([as_choice(given) for given in listing] for listing in (perks, flaws, equipment or ()))
    operative = creation.build(blank, skills, *choices, overruled=so_far.overruled)
    injuries.start_minor_healing(operative)
    for alias in operative.aliases:
        state.check_unused(alias)
    state.add_character(operative)
    hint = None if state.mission else 'Say "new mission" for a brief.'
    text = sentences([f"{name} reports for duty: {sheets.glance(operative)}.", hint])
    return Result(text, sheets.sheet(operative, state.settings))


def export(operative: Operative) -> Json:
    progress = operative.model_dump(include=set(Progress.model_fields), exclude_defaults=True)
    if operative.injuries:
        progress["injuries"] = [_without_blanks(sheets.recovery(injury)) for injury in operative.injuries]
    if not creation.is_legal(operative):
        progress["overruled"] = True
    return {
        "name": operative.name,
        **_without_blanks({"player": operative.player}),
        "perks": [_saved(trait, "perk") for trait in operative.perks],
        "flaws": [_saved(trait, "flaw") for trait in operative.flaws],
        "equipment": [_saved(trait, "item") for trait in operative.equipment],
        "skills": dict(operative.skills),
        **_without_blanks({"progress": progress}),
    }


def assemble(name: str, answers: Mapping[str, Sequence[str]]) -> Json:
    skills = {skill: bonus for bonus in STARTING_PYRAMID for skill in answers.get(_tier_key(bonus), ())}
    return {"name": name, "skills": skills} | {
        key: list(answers.get(key, ())) for key in ("perks", "flaws", "equipment")
    }


def _saved(trait: Trait, kind: Kind) -> str | Json:
    """Just the name, where that gives the same trait back."""
    review = Review()
    same = review.trait(trait.name, kind) == trait and not review.faults
    return trait.name if same else trait.model_dump(exclude_defaults=True)


def _without_blanks(values: Json) -> Json:
    return {key: value for key, value in values.items() if value}


def _tier_key(bonus: int) -> str:
    return f"skills_{bonus}"


def _options(kind: Kind) -> dict[str, str]:
    return {name: f"{sheets.effect(listing)}: {listing.about}" for name, listing in CATALOGUE[kind].items()}


BUILD_STEPS = (
    *(
        BuildStep(
            _tier_key(bonus),
            f"Choose {counted(count, 'skill')} at +{bonus}.",
            {name: skill.covers for name, skill in SKILLS.items()},
            count,
        )
        for bonus, count in STARTING_PYRAMID.items()
    ),
    BuildStep(
        "perks",
        f"Choose {creation.STARTING_PERKS} perks (the list is our own, not the book's).",
        _options("perk"),
        creation.STARTING_PERKS,
    ),
    BuildStep("flaws", f"Choose {creation.STARTING_FLAWS} flaws.", _options("flaw"), creation.STARTING_FLAWS),
    BuildStep(
        "equipment",
        f"Choose {creation.SUGGESTED_ITEMS} things to carry.",
        _options("item"),
        creation.SUGGESTED_ITEMS,
        optional=True,
    ),
)
