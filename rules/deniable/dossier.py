"""The dossier of people, organisations and open threads."""

from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.deniable.story import File, FileKind, Story
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact

MAX_THREADS = 50
FILES_AT_HAND = 40  # people and organisations; older ones are recalled from the journal
SUMMARY_LENGTH = 200

KINDS: dict[str, FileKind] = {
    "person": "person",
    "people": "person",
    "contact": "person",
    "organisation": "organisation",
    "organisations": "organisation",
    "organization": "organisation",
    "faction": "organisation",
    "group": "organisation",
    "thread": "thread",
    "plot thread": "thread",
    "lead": "thread",
    "loose end": "thread",
}


@dataclass(frozen=True)
class Filed(Fact):
    name: str
    kind: FileKind
    text: str | None
    new: bool


@dataclass(frozen=True)
class ThreadClosed(Fact):
    name: str
    text: str | None


def spellings(files: list[File]) -> names.Spellings:
    return names.proper(file.name for file in files)


def find(story: Story, name: str) -> File | None:
    return next((file for file in story.dossier if names.fold(file.name) == names.fold(name)), None)


def add(story: Story, name: str, kind: FileKind | None, text: str | None, *, offstage: bool = False) -> Filed:
    old = find(story, name)
    file = old.model_copy() if old else File(name=name, kind="person", offstage=offstage)
    file.kind = kind or file.kind
    if text:
        file.text = text if len(text) <= SUMMARY_LENGTH else f"{text[: SUMMARY_LENGTH - 1]}…"
    if file.kind == "thread" and len([t for t in story.files("thread") if t is not old]) >= MAX_THREADS:
        raise Refusal("too_many", f"{MAX_THREADS} threads are open already: close one first.")
    kept = [*(other for other in story.dossier if other is not old), file]
    shelved = [other for other in kept if other.kind != "thread"][:-FILES_AT_HAND]
    story.dossier = [other for other in kept if other not in shelved]
    return Filed(file.name, file.kind, text, new=old is None)


def close_thread(story: Story, name: str, text: str | None) -> ThreadClosed:
    story.dossier = [file for file in story.dossier if file.name != name]
    return ThreadClosed(name, text)
