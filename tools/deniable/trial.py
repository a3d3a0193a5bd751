"""What-ifs about an operative, answered by running the rules on a copy of the sheet."""

import re
from math import ceil

from tablehand.rules.deniable import injuries, levels
from tablehand.rules.deniable.operative import Operative, Severity
from tablehand.rules.deniable.skills import SPELLINGS, obstacle_to_raising
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.entries import Passage, book, ruling
from tablehand.tools.game import WhatIf
from tablehand.tools.wording import counted

INJURY_ENTRIES: dict[str, Severity] = {"Minor Injury": "minor", "Significant Injury": "significant"}
SEVERITY_WORDS: dict[Severity, str] = {
    "minor": "minor|small|little|light",
    "significant": "significant|serious|major|bad",
}
MORE = re.compile(r"\b(?:another|(\d+) more|(?:takes?|took|taking|gets?|got|suffers?|suffered) (?:an?|(\d+)))\b(.*)")
SUPPOSING = re.compile(r"\b(?:if|would|will|suppose|say|can|could)\b")
OTHER_PREMISE = re.compile(
    r"\b(?:full|filled|slots?|both|all|already|third|fourth|3rd|4th|(?:have|has|ve got|with) \d"
    r"|how long|when|need|doctor|heal\w*|treat\w*|penalty|rolls?)\b"
)
MAX_INJURIES_TRIED = 10
RAISING = re.compile(r"\b(?:raise|bump|upgrade|improve|increase|put|move|take|push)\b")
HOW_FAR = re.compile(r"\b(?:next level|how (?:close|far)|more (?:xp|scenes|experience|points)|yet|now)\b")


def trial(state: DeniableState, what_if: WhatIf) -> Passage | None:
    operative = next((person for person in what_if.named if isinstance(person, Operative)), what_if.me)
    if operative is None or operative.dead:
        return None
    if what_if.title.endswith("Injury"):
        return _more_injuries(operative.model_copy(deep=True), what_if)
    if what_if.title == "Skill Pyramid":
        return _raise_skill(state, operative, what_if.words)
    if what_if.title == "Experience" and HOW_FAR.search(what_if.words) and not what_if.words.startswith("what"):
        return _next_level(operative)
    return None


def _more_injuries(operative: Operative, what_if: WhatIf) -> Passage | None:
    more = MORE.search(what_if.words)
    # A question that brings its own premise, such as full slots, is about the rule and not this sheet.
    if not more or not SUPPOSING.search(what_if.words) or OTHER_PREMISE.search(what_if.words):
        return None
    said = (severity for severity, words in SEVERITY_WORDS.items() if re.search(rf"\b(?:{words})", more[3]))
    severity, count = next(said, INJURY_ENTRIES.get(what_if.title)), int(more[1] or more[2] or 1)
    if severity is None or not 1 <= count <= MAX_INJURIES_TRIED:
        return None
    held = f"{operative.name} has {len(injuries.of_severity(operative, severity))} of {injuries.SLOTS[severity]}"
    taken = [injuries.take(operative, severity, None) for _ in range(count)][-1]
    more_of_them = "another" if count == 1 else f"{count} more"
    if taken.overflowed:
        outcome = f"overflow into a {taken.severity} injury"
    elif taken.held == injuries.SLOTS[severity]:
        outcome = "leave none free, and the next would overflow"
    else:
        outcome = f"stay {severity}, leaving {counted(injuries.SLOTS[severity] - taken.held, 'slot')} free"
    return book("trial", f"{held} {severity} slots filled, so {more_of_them} would {outcome}.")


def _raise_skill(state: DeniableState, operative: Operative, words: str) -> Passage | None:
    verb = RAISING.search(words)
    said = (name for spelling, name in SPELLINGS if verb and re.search(rf"\b{spelling.lower()}\b", words[verb.end() :]))
    if not (skill := next(said, None)):
        return None
    bonus = operative.skills.get(skill, 0)
    if obstacle := obstacle_to_raising(operative.skills, skill, strict=state.settings.strict_pyramid):
        return ruling("trial", f"{operative.name} cannot raise {skill} from {bonus:+} as things stand: {obstacle}.")
    return ruling("trial", f"At a new level, {operative.name} can raise {skill} from {bonus:+} to {bonus + 1:+}.")


def _next_level(operative: Operative) -> Passage:
    needed = levels.next_level_xp(operative)
    has = f"{operative.name} has {operative.xp} XP, and level {operative.level + 1} takes {needed}"
    scenes = ceil((needed - operative.xp) / levels.XP_PER_SCENE)
    return book("trial", f"{has}: {'it is due now' if levels.is_due(operative) else counted(scenes, 'more scene')}.")
