"""What is in play in the story. All of it is bounded: whatever is finished with lives on in the journal."""

from typing import Literal

from pydantic import Field

from tablehand.rules.table import Model

OPERATION = "Operation"
DEFAULT_TONE = "classic"
MIN_SEGMENTS = 2
MAX_SEGMENTS = 24

FileKind = Literal["person", "organisation", "thread"]


class Mission(Model):
    codename: str
    objective: str
    place: str
    spots: list[str]  # where in that place a scene can be set
    opposition: str
    rival: str  # who leads the opposition
    contact: str
    complication: str
    subjects: list[str]  # that the brief touches on
    twist: str
    twist_subjects: list[str]
    twist_revealed: bool = False
    scenes: int = 0  # finished so far

    @property
    def title(self) -> str:
        return f"{OPERATION} {self.codename}"


class Clock(Model):
    name: str
    segments: int = Field(ge=MIN_SEGMENTS, le=MAX_SEGMENTS)
    filled: int = Field(default=0, ge=0)
    of_mission: bool = False  # goes when the mission ends

    @property
    def full(self) -> bool:
        return self.filled >= self.segments


class File(Model):
    """One entry in the dossier, with the latest that is known of it."""

    name: str
    kind: FileKind
    text: str | None = None
    offstage: bool = False  # may be dead, missing or locked up, so no prompt brings them on


class Story(Model):
    mission: Mission | None = None
    clocks: list[Clock] = []
    dossier: list[File] = []  # the last touched comes last
    scene_idea: str | None = None  # the latest, until the scene that it was for ends
    tone: str = DEFAULT_TONE
    avoided: list[str] = []
    drawn: dict[str, list[int]] = {}  # the rows of each table that have come up, so that none repeats soon

    def files(self, kind: FileKind) -> list[File]:
        return [file for file in self.dossier if file.kind == kind]

    def people(self) -> list[str]:
        return [file.name for file in self.files("person") if not file.offstage]
