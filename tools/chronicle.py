"""A campaign's journal as Markdown that reads like a story.

A result's data may hold `story`, which is told in place of its text, and `opening`, the idea that a scene starts from.
"""

import heapq
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tablehand.rules.facts import SceneEnded, SceneStarted
from tablehand.rules.names import listed
from tablehand.tools.campaign import Campaign
from tablehand.tools.common.notes import HOUSEKEEPING, asked
from tablehand.tools.log import LoggedCall, Step
from tablehand.tools.wording import word

CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# What is markup anywhere, what would turn an address into a link, and what is markup at the start of a line.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")


@dataclass(frozen=True)
class _Beat:
    place: tuple[int, int]  # its step, then its place among the story told after that step
    scene: int
    markdown: str
    scene_title: str | None = None
    is_opening: bool = False


def chronicle(campaign: Campaign) -> Iterator[str]:
    """Pieces that end in their own line breaks. Events are as the players saw them, and undone ones are left out."""
    with campaign.reading():
        cast = listed(_plain(character.name) for character in campaign.state.characters)
        yield f"# {_plain(campaign.path.stem)}\n"
        yield f"\n*A story of {campaign.game.title}{f', with {cast}' if cast else ''}.*\n"
        scene = 0
        for beat in _played(heapq.merge(_events(campaign), _story(campaign), key=lambda beat: beat.place)):
            if beat.scene > scene and (beat.markdown or beat.scene_title):
                scene = beat.scene
                yield f"\n## Scene {scene}{f': {_plain(beat.scene_title)}' if beat.scene_title else ''}\n"
            if beat.markdown:
                yield f"\n{beat.markdown}\n"


def _played(beats: Iterable[_Beat]) -> Iterator[_Beat]:
    """An opening is told only if its scene was played before another idea replaced it."""
    opening = None
    for beat in beats:
        if beat.is_opening:
            opening = beat
            continue
        if opening and beat.scene >= opening.scene and (beat.markdown or beat.scene_title):
            # A title shows that the player had an idea of their own.
            if beat.scene == opening.scene and not beat.scene_title:
                yield opening
            opening = None
        yield beat


def _story(campaign: Campaign) -> Iterator[_Beat]:
    for writing in campaign.journal.everything():
        if writing.kind != "note":  # a note is told by the step that made it
            paragraphs = filter(None, map(_plain, writing.text.splitlines()))
            yield _Beat((writing.step, writing.id), writing.scene, "\n\n".join(paragraphs))


def _events(campaign: Campaign) -> Iterator[_Beat]:
    titles: dict[int, str | None] = {}
    for step in campaign.log.everything():
        if step.standing:
            yield from _beats(step, titles)


def _beats(step: Step, titles: dict[int, str | None]) -> Iterator[_Beat]:
    """The headings say where scenes begin and end, so the sentences that say so are taken out."""
    place = (step.id, 0)
    opened = [logged.data["scene"] for logged in step.calls if logged.call.tool == "start_scene"]
    scene = opened[0] - 1 if opened else step.scene
    for logged in step.calls:
        text = _told(logged).replace(word(SceneEnded(scene, titles.get(scene))), "")
        title = None
        if logged.call.tool == "start_scene":
            following, title = logged.data["scene"], logged.call.args.get("title")
            ending, _, text = text.partition(word(SceneStarted(following, title)))
            yield _Beat(place, scene, _quoted(ending))
            scene, titles[following] = following, title
        if opening := logged.data.get("opening"):
            yield _Beat(place, scene, "", is_opening=True)  # withdraws the idea before it
        yield _Beat(place, scene, _quoted(text), title)
        if opening and opening["text"]:
            yield _Beat(place, opening["scene"], f"*{_plain(opening['text'])}*", is_opening=True)


def _told(logged: LoggedCall) -> str:
    tool = logged.call.tool
    if tool == "add_note":
        return logged.text
    if tool == "ask_oracle":
        return f"{asked(logged)} {logged.public_text}"
    if tool in HOUSEKEEPING:
        return ""
    return str(logged.data.get("story", logged.public_text.removesuffix(logged.data.get("invitation", ""))))


def _quoted(text: str) -> str:
    return f"> {_plain(text)}" if text.strip() else ""


def _plain(text: str) -> str:
    """One line that Markdown shows exactly as it was written."""
    line = " ".join(CONTROLS.sub(" ", text).split())
    return LIST_NUMBER.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", line))
