"""Story prompts, drawn on the campaign's dice. They suggest, and never change a number."""

from dataclasses import dataclass
from typing import Literal

from tablehand.rules.deniable import clocks, missions, roll_tables, scene_tables, subjects
from tablehand.rules.deniable.operative import Severity
from tablehand.rules.deniable.rolls import DoubleSettled, SkillRolled
from tablehand.rules.deniable.story import Story
from tablehand.rules.deniable.tables import Row, Table, draw
from tablehand.rules.dice import Dice, pick
from tablehand.rules.facts import Fact

Occasion = Literal["scene", "climax", "exit", "encore", "surprise", "setback", "mishap", "boon", "clue", "reckoning"]

ARC: tuple[tuple[Occasion, Table], ...] = (
    ("scene", scene_tables.OPENINGS),
    ("scene", scene_tables.LEGWORK),
    ("scene", scene_tables.PRESSURE),
    ("scene", scene_tables.PRESSURE),
    ("climax", scene_tables.CLIMAXES),
    ("exit", scene_tables.EXITS),
)
"""A mission's scenes, in order. One that runs longer gets more trouble."""
TWIST_AFTER_SCENES = 3
BAD_MISS = 3  # failing by this much draws attention, whatever else it does
PEOPLE_RECALLED = 12


@dataclass(frozen=True)
class Prompted(Fact):
    occasion: Occasion
    text: str
    injury: str | None = None  # the costs that it suggests
    severity: Severity = "minor"
    clock: str | None = None


def next_scene(story: Story, dice: Dice) -> list[Prompted]:
    if story.mission is None:
        prompted = _prompt(story, dice, "scene", scene_tables.DOWNTIME)
    elif end_is_near(story):
        prompted = _prompt(story, dice, "encore", scene_tables.PRESSURE)
    else:
        prompted = _prompt(story, dice, *ARC[story.mission.scenes])
    story.scene_idea = prompted[0].text if prompted else None
    return prompted


def twist_is_due(story: Story) -> bool:
    mission = story.mission
    return mission is not None and not mission.twist_revealed and mission.scenes >= TWIST_AFTER_SCENES


def end_is_near(story: Story) -> bool:
    return story.mission is not None and story.mission.scenes >= len(ARC)


def surprise(story: Story, dice: Dice) -> list[Prompted]:
    return _prompt(story, dice, "surprise", scene_tables.SURPRISES)


def reckoning(story: Story, dice: Dice) -> list[Prompted]:
    """What happens when the mission's clock fills."""
    return _prompt(story, dice, "reckoning", scene_tables.RECKONINGS)


def after_test(story: Story, dice: Dice, skill: str, verdict: SkillRolled | DoubleSettled) -> list[Prompted]:
    if story.mission is None:
        return []
    if verdict.critical == "success":
        return _prompt(story, dice, "boon", roll_tables.BOONS)
    if verdict.critical == "failure":
        return _prompt(story, dice, "mishap", roll_tables.MISHAPS)
    if not verdict.success:
        noisy = verdict.target_number - verdict.total >= BAD_MISS
        fitting = _prompt(story, dice, "setback", roll_tables.SETBACKS[skill], noisy=noisy)
        return fitting or _prompt(story, dice, "setback", roll_tables.ANY_SETBACK, noisy=noisy)
    return _prompt(story, dice, "clue", roll_tables.CLUES[skill]) if skill in roll_tables.CLUES else []


def _prompt(story: Story, dice: Dice, occasion: Occasion, table: Table, *, noisy: bool = False) -> list[Prompted]:
    row = draw(story, dice, table, _blanks(story, dice, table))
    return [_with_costs(story, occasion, row, noisy=noisy)] if row else []


def _with_costs(story: Story, occasion: Occasion, row: Row, *, noisy: bool) -> Prompted:
    injury = row.details[0] if row.details else None
    clock = clocks.threatening(story) if "tick" in row.tags or (noisy and not injury) else None
    severity: Severity = "significant" if "significant" in row.tags else "minor"
    return Prompted(occasion, row.text, injury, severity, clock.name if clock else None)


def _blanks(story: Story, dice: Dice, table: Table) -> dict[str, str]:
    mission = story.mission
    fills = missions.blanks(mission) if mission else {}
    options = {
        "spot": mission.spots if mission else [],
        "someone": [name for name in story.people() if name not in fills.values()][-PEOPLE_RECALLED:],
        "group": [file.name for file in story.files("organisation") if file.name not in fills.values()],
        "thread": [file.name for file in story.files("thread")],
    }
    for blank, choices in options.items():
        suitable = [choice for choice in choices if subjects.suits(story, choice)]
        if suitable and any(blank in row.blanks for row in table.rows):
            fills[blank] = pick(dice, suitable) if len(suitable) > 1 else suitable[0]
    return fills
