"""A mission, from its brief to its debrief."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tablehand.rules import names
from tablehand.rules.deniable import brief_tables, dossier, plot_tables, subjects
from tablehand.rules.deniable.dossier import Filed
from tablehand.rules.deniable.story import Clock, Mission, Story
from tablehand.rules.deniable.tables import Row, Table, draw
from tablehand.rules.dice import Dice
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact

MISSION_CLOCK_SEGMENTS = 4
MAX_LOOSE_ENDS = 4  # with this many threads open, a debrief adds no more

Outcome = Literal["success", "failure", "abandoned"]
OUTCOMES: dict[str, Outcome] = {
    "success": "success",
    "accomplished": "success",
    "complete": "success",
    "failure": "failure",
    "failed": "failure",
    "abandoned": "abandoned",
    "aborted": "abandoned",
}


@dataclass(frozen=True)
class MissionBriefed(Fact):
    title: str
    place: str
    objective: str
    opposition: str
    about_opposition: str
    met_before: bool
    rival: str
    about_rival: str
    contact: str
    about_contact: str
    complication: str
    clock: str
    segments: int


@dataclass(frozen=True)
class TwistRevealed(Fact):
    title: str
    twist: str


@dataclass(frozen=True)
class MissionEnded(Fact):
    title: str
    outcome: Outcome | None
    scenes: int


def running(story: Story) -> Mission:
    if story.mission is None:
        raise Refusal("no_mission", 'No mission is running: say "new mission" to get one.')
    return story.mission


def blanks(mission: Mission) -> dict[str, str]:
    """What a table's row may mention of a mission."""
    return {"rival": mission.rival, "contact": mission.contact, "opposition": mission.opposition, "city": mission.place}


def begin(story: Story, dice: Dice) -> tuple[MissionBriefed, list[Filed]]:
    def row(table: Table, fills: Mapping[str, str] | None = None) -> Row:
        if drawn := draw(story, dice, table, fills):
            return drawn
        raise Refusal("nothing_left", "The subjects kept out leave no mission to draw: allow one of them again.")

    def stranger() -> str:
        return f"{row(brief_tables.GIVEN_NAMES).text} {row(brief_tables.SURNAMES).text}"

    codename = f"{row(brief_tables.CODE_ADJECTIVES).text} {row(brief_tables.CODE_NOUNS).text}"
    place, opposition = row(brief_tables.PLACES), row(brief_tables.OPPOSITION)
    cast = {"rival": stranger(), "contact": stranger(), "opposition": opposition.text, "city": place.text}
    mark = stranger()
    objective = row(plot_tables.OBJECTIVES, cast | {"mark": mark})
    complication, twist = row(plot_tables.COMPLICATIONS, cast), row(plot_tables.TWISTS, cast)
    mission = story.mission = Mission(
        codename=codename,
        objective=objective.text,
        place=place.text,
        spots=list(place.details),
        opposition=opposition.text,
        rival=cast["rival"],
        contact=cast["contact"],
        complication=complication.text,
        subjects=sorted(place.tags | opposition.tags | objective.tags | complication.tags),
        twist=twist.text,
        twist_subjects=sorted(twist.tags),
    )
    about_opposition, clock = opposition.details
    brief = MissionBriefed(
        mission.title,
        mission.place,
        mission.objective,
        mission.opposition,
        about_opposition,
        dossier.find(story, mission.opposition) is not None,
        mission.rival,
        row(brief_tables.RIVALS).text,
        mission.contact,
        row(brief_tables.CONTACTS).text,
        mission.complication,
        _start_clock(story, clock, mission),
        MISSION_CLOCK_SEGMENTS,
    )
    return brief, _open_files(story, brief, mark if "mark" in objective.blanks else None)


def reveal_twist(story: Story) -> TwistRevealed:
    mission = running(story)
    mission.twist_revealed = True
    return TwistRevealed(mission.title, mission.twist)


def replace_unsuitable_twist(story: Story, dice: Dice) -> None:
    """The player has not seen it, so it can change without a word."""
    mission = story.mission
    if mission is None or mission.twist_revealed or subjects.suits(story, mission.twist, mission.twist_subjects):
        return
    twist = draw(story, dice, plot_tables.TWISTS, blanks(mission))
    mission.twist = twist.text if twist else "For once, everything is just as it seems."
    mission.twist_subjects = sorted(twist.tags) if twist else []


def end(story: Story, dice: Dice, outcome: Outcome | None) -> tuple[MissionEnded, list[Filed]]:
    mission = running(story)
    story.mission = story.scene_idea = None
    story.clocks = [clock for clock in story.clocks if not clock.of_mission]
    ended = MissionEnded(mission.title, outcome, mission.scenes)
    if not mission.scenes or len(story.files("thread")) >= MAX_LOOSE_ENDS:
        return ended, []
    loose_end = draw(story, dice, plot_tables.LOOSE_ENDS, blanks(mission))
    return ended, [dossier.add(story, loose_end.details[0], "thread", loose_end.text)] if loose_end else []


def _start_clock(story: Story, name: str, mission: Mission) -> str:
    if names.exact(name, names.proper(clock.name for clock in story.clocks)):
        name = f"{mission.codename} {name}"
    story.clocks.append(Clock(name=name, segments=MISSION_CLOCK_SEGMENTS, of_mission=True))
    return name


def _open_files(story: Story, brief: MissionBriefed, mark: str | None) -> list[Filed]:
    during = f"in {brief.place} during {brief.title}"
    filed = [
        dossier.add(story, brief.opposition, "organisation", f"{brief.about_opposition}; against you {during}."),
        dossier.add(story, brief.rival, "person", f"{brief.about_rival}; led {brief.opposition} {during}."),
        dossier.add(story, brief.contact, "person", f"{brief.about_contact}; your contact {during}."),
    ]
    if mark:
        filed.append(
            dossier.add(story, mark, "person", f"the subject of {brief.title}, in {brief.place}.", offstage=True)
        )
    return filed
