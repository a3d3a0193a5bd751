"""Story prompts, drawn on the campaign's dice. They suggest, and never change a number."""

from dataclasses import dataclass
from typing import Literal

from tablehand.rules.deniable import clocks, missions, roll_tables, scene_tables, subjects
from tablehand.rules.deniable.operative import Severity
from tablehand.rules.deniable.rolls import Critical
from tablehand.rules.deniable.story import Story
from tablehand.rules.deniable.tables import Row, Table, draw
from tablehand.rules.dice import Dice, pick
from tablehand.rules.facts import Fact

ARC = (scene_tables.OPENINGS, scene_tables.LEGWORK, scene_tables.PRESSURE, scene_tables.PRESSURE, scene_tables.CLIMAXES)
"""The table for each scene of a mission. After these comes the way out."""
TWIST_AFTER_SCENES = 3
PEOPLE_RECALLED = 12

Occasion = Literal["scene", "surprise", "setback", "mishap", "boon", "clue", "reckoning"]


@dataclass(frozen=True)
class Prompted(Fact):
    occasion: Occasion
    text: str
    injury: str | None = None  # the costs that it suggests
    severity: Severity = "minor"
    clock: str | None = None


def next_scene(story: Story, dice: Dice) -> list[Prompted]:
    if story.mission is None:
        return _prompt(story, dice, "scene", scene_tables.DOWNTIME)
    played = story.mission.scenes
    if played < len(ARC):
        return _prompt(story, dice, "scene", ARC[played])
    # A mission that runs long alternates between more trouble and a way out.
    return _prompt(story, dice, "scene", scene_tables.PRESSURE if (played - len(ARC)) % 2 else scene_tables.EXITS)


def twist_is_due(story: Story) -> bool:
    mission = story.mission
    return mission is not None and not mission.twist_revealed and mission.scenes >= TWIST_AFTER_SCENES


def end_is_near(story: Story) -> bool:
    return story.mission is not None and story.mission.scenes > len(ARC)


def surprise(story: Story, dice: Dice) -> list[Prompted]:
    return _prompt(story, dice, "surprise", scene_tables.SURPRISES)


def reckoning(story: Story, dice: Dice) -> list[Prompted]:
    """What happens when the mission's clock fills."""
    return _prompt(story, dice, "reckoning", scene_tables.RECKONINGS)


def after_test(story: Story, dice: Dice, skill: str, critical: Critical | None, *, success: bool) -> list[Prompted]:
    if story.mission is None:
        return []
    if critical == "success":
        return _prompt(story, dice, "boon", roll_tables.BOONS)
    if critical == "failure":
        return _prompt(story, dice, "mishap", roll_tables.MISHAPS)
    if not success:
        return _prompt(story, dice, "setback", roll_tables.SETBACKS[skill])
    return _prompt(story, dice, "clue", roll_tables.CLUES[skill]) if skill in roll_tables.CLUES else []


def _prompt(story: Story, dice: Dice, occasion: Occasion, table: Table) -> list[Prompted]:
    row = draw(story, dice, table, _blanks(story, dice, table))
    return [_with_costs(story, occasion, row)] if row else []


def _with_costs(story: Story, occasion: Occasion, row: Row) -> Prompted:
    clock = clocks.threatening(story) if "tick" in row.tags else None
    injury = row.details[0] if row.details else None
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
