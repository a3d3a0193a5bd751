"""The tone that the player asked for, and the subjects to keep out of the story."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tablehand.rules import names
from tablehand.rules.deniable.story import Story
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact

MAX_AVOIDED = 100


@dataclass(frozen=True)
class Tone:
    cues: str  # words that ask for it
    favours: str | None
    bars: frozenset[str]
    effect: str


TONES = {
    "light": Tone(
        "light lighthearted funny comic comedy caper cosy cozy gentle breezy playful cheek silly family",
        "pulp",
        frozenset({"grim", "death", "torture"}),
        "playful, with no killing or cruelty",
    ),
    "pulpy": Tone(
        "pulp pulpy glamorous glamour bond action cinematic campy top swashbuckling",
        "pulp",
        frozenset({"grim"}),
        "larger than life, and never bleak",
    ),
    "gritty": Tone(
        "gritty grim dark darker bleak noir brutal harsh paranoia paranoid cold hardboiled",
        "grim",
        frozenset({"pulp"}),
        "bleak, with nothing larger than life",
    ),
    "grounded": Tone(
        "grounded realistic quiet slow cerebral serious understated procedural",
        None,
        frozenset({"grim", "pulp"}),
        "plausible, neither bleak nor flamboyant",
    ),
    "classic": Tone("classic", None, frozenset(), "a bit of everything"),
}

SUBJECTS = {
    "violence": "violence violent fight combat brutality assault beating gore gory blood bloody",
    "guns": "gun firearm shooting gunfire gunshot bullet weapon sniper rifle pistol violence violent",
    "death": "death dead die dying kill murder assassination assassin corpse suicide funeral grief violence",
    "injury": "injury wound violence blood bloody gore gory mutilation",
    "torture": "torture interrogation cruelty abuse violence",
    "captivity": "captivity kidnap kidnapping abduction hostage prison imprisonment jail trafficking slavery",
    "children": "child children kid baby minor infant teenager",
    "family": "family domestic parent mother father sibling divorce",
    "romance": "romance romantic love sex sexual rape seduction affair flirting dating infidelity cheating",
    "drugs": "drug narcotic addiction overdose poison poisoning needle",
    "alcohol": "alcohol alcoholism drink drunk booze addiction",
    "gambling": "gambling betting casino addiction",
    "illness": "illness sick sickness disease cancer plague pandemic virus hospital medical doctor needle",
    "animals": "animal dog cat pet horse bird",
    "water": "water drown sea ocean boat ship flood",
    "fire": "fire burn arson smoke",
    "bombs": "bomb explosion explosive terrorism terrorist nuclear radiation",
    "heights": "height fall vertigo",
    "confinement": "confinement claustrophobia claustrophobic tight enclosed buried underground",
    "crashes": "crash accident collision wreck",
    "flying": "fly flight plane aircraft airplane aeroplane",
    "war": "war military soldier army genocide",
    "politics": "politics political election government",
    "religion": "religion religious church cult faith",
    "police": "police cop arrest",
    "betrayal": "betrayal betray traitor treachery",
    "blackmail": "blackmail extortion coercion",
}
"""Each tag that a table's row can carry, with the everyday words that rule it out."""

BROAD = "violence cruelty abuse assault"
FILLER = (
    "a about against all an and any anything being by for from graphic harm in involving it no of on or people real "
    "scene space stuff that the thing to use with world"
)


@dataclass(frozen=True)
class ToneSet(Fact):
    tone: str
    effect: str | None  # on the tables; None where they have no such setting


@dataclass(frozen=True)
class SubjectAvoided(Fact):
    subject: str
    in_brief: bool  # the running mission already touches on it


@dataclass(frozen=True)
class SubjectAllowed(Fact):
    subject: str


def tone_of(words: str) -> Tone | None:
    """A cue after "not" or "less" asks for nothing."""
    wanted = _stems(re.sub(r"\b(?:not|less|no|never)(?: too| so| very)? \w+", "", words.casefold()))
    return next((tone for tone in TONES.values() if wanted & _stems(tone.cues)), None)


def set_tone(story: Story, words: str) -> ToneSet:
    story.tone = words
    tone = tone_of(words)
    return ToneSet(words, tone.effect if tone else None)


def avoid(story: Story, subject: str) -> SubjectAvoided:
    if not names.exact(subject, names.proper(story.avoided)):
        if len(story.avoided) >= MAX_AVOIDED:
            raise Refusal("too_many", f"{MAX_AVOIDED} subjects are kept out already: allow one again first.")
        story.avoided.append(subject)
    if story.scene_idea and _touches(subject, story.scene_idea, ()):
        story.scene_idea = None
    mission = story.mission
    brief = f"{mission.objective} {mission.place} {mission.complication}" if mission else ""
    return SubjectAvoided(subject, mission is not None and _touches(subject, brief, mission.subjects))


def allow(story: Story, subject: str) -> SubjectAllowed:
    story.avoided.remove(subject)
    return SubjectAllowed(subject)


def suits(story: Story, text: str, tags: Iterable[str] = ()) -> bool:
    tone = tone_of(story.tone)
    if tone and not tone.bars.isdisjoint(tags):
        return False
    return not any(_touches(subject, text, tags) for subject in story.avoided)


def _touches(subject: str, text: str, tags: Iterable[str]) -> bool:
    words, barred = _reach(subject)
    return not (barred.isdisjoint(tags) and words.isdisjoint(_stems(text)))


@lru_cache(maxsize=MAX_AVOIDED)
def _reach(subject: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words, synonyms included, and the tags that a subject rules out."""
    words = frozenset().union(*map(_key_words, re.split(r"[,;/]|\b(?:and|or)\b", subject.casefold())))
    named = {tag: cues for tag, cues in _CUES.items() if words & cues}
    return words.union(*named.values()), frozenset(named)


def _key_words(phrase: str) -> frozenset[str]:
    """“Animal cruelty” is about animals: it does not rule out every cruelty in a spy story."""
    words = _stems(phrase) - _stems(FILLER)
    narrow = words - _stems(BROAD)
    return narrow if any(narrow & cues for cues in _CUES.values()) else words


@lru_cache(maxsize=4_096)
def _stems(text: str) -> frozenset[str]:
    """Rough, and the same on both sides: "drowning", "drowned" and "drowns" all meet at "drown"."""
    words = (names.fold(word) for word in re.findall(r"\w+", re.sub(r"['’]s\b", "", text)))
    roots = (re.sub(r"(?<=...)(?:ies|ing|ed|es|[esy])$", "", word) for word in words)
    return frozenset(re.sub(r"(.)\1$", r"\1", root) for root in roots)


_CUES = {tag: _stems(f"{tag} {cues}") for tag, cues in SUBJECTS.items()}
