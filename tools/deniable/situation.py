"""What is in play, a line to each thing."""

from collections.abc import Mapping, Sequence

from tablehand.rules.deniable.story import DEFAULT_TONE, Story
from tablehand.rules.names import listed

THREADS_TOLD = 5


def lines(story: Story) -> list[str]:
    lists = {
        "Clocks": clocks(story),
        "Open threads": [thread.name for thread in story.files("thread")][-THREADS_TOLD:],
        "Tone": [story.tone] if story.tone != DEFAULT_TONE else [],
    }
    return brief(story) + labelled(lists)


def brief(story: Story) -> list[str]:
    mission = story.mission
    if mission is None:
        return []
    return [
        f"{mission.title}, in {mission.place}: {mission.objective}",
        f"Against you: {mission.rival} of {mission.opposition}. Your contact: {mission.contact}",
        f"Complication: {mission.complication}",
        *([f"The twist: {mission.twist}"] if mission.twist_revealed else []),
    ]


def clocks(story: Story) -> list[str]:
    return [f"{clock.name} {clock.filled} of {clock.segments}" for clock in story.clocks]


def labelled(lists: Mapping[str, Sequence[str]]) -> list[str]:
    return [f"{label}: {listed(items)}" for label, items in lists.items() if items]
