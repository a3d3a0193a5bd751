"""Entries on fights and what they leave behind."""

from tablehand.rules.deniable import injuries
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.entries import Entry, Passage, book, entry, ruling

_MINOR, _SIGNIFICANT = injuries.SLOTS["minor"], injuries.SLOTS["significant"]


def injury_entries(settings: DeniableSettings) -> tuple[Entry, ...]:
    return (_COMBAT, _minor(settings), _significant(settings), _fatal(settings))


_COMBAT = entry(
    "Combat",
    book(
        "summary",
        "Fights are told as a story, with no map and no turns: you act, then the others do. They are short and bloody.",
    ),
    book(
        "turns",
        "There is no initiative, and no turns or actions to count. "
        "You do what you want to do, and then everyone else acts.",
    ),
    book("map", "You need no map, grid or figures. The fight takes place in your imagination."),
    book(
        "odds",
        "A trained operative is a match for one or two enemies. "
        "Fights are short and bloody, and being caught unawares can kill you.",
    ),
    book(
        "damage",
        "There are no hit points. "
        f"You take injuries instead: up to {_MINOR} minor and {_SIGNIFICANT} significant, and beyond those, fatal.",
    ),
)


def _penalty(settings: DeniableSettings) -> Passage:
    if not settings.injury_penalty:
        return ruling("penalty", "Injuries take nothing off your rolls. They fill slots and colour the story.")
    return ruling(
        "penalty",
        f"In this campaign each significant or fatal injury takes {settings.injury_penalty} off every test. "
        "Minor ones take nothing.",
    )


def _minor(settings: DeniableSettings) -> Entry:
    return entry(
        "Minor Injury",
        book(
            "summary",
            "Minor injuries are things like skinned knuckles, a sprain or exhaustion. "
            f"You can hold {_MINOR}, and each clears after {injuries.MINOR_HOURS} hours.",
        ),
        book(
            "mental",
            "Strain on the mind counts too: being hunted, worn out or short of sleep is a minor injury, and clears "
            f"after {injuries.MINOR_HOURS} hours.",
        ),
        book("slots", f"You have {_MINOR} slots for minor injuries. One more than that becomes significant."),
        book("overflow", f"With all {_MINOR} minor slots full, the next minor injury counts as a significant one."),
        book(
            "healing",
            f"A minor injury clears by itself {injuries.MINOR_HOURS} hours after you took it. "
            "Graver ones need treatment, and then weeks.",
        ),
        _penalty(settings),
    )


def _weeks(weeks: int) -> str:
    return "a week" if weeks == 1 else f"{weeks} weeks"


def _significant(settings: DeniableSettings) -> Entry:
    weeks = _weeks(settings.significant_weeks)
    return entry(
        "Significant Injury",
        book(
            "summary",
            "Significant injuries are things like broken bones, dislocations or deep wounds. "
            f"You can hold {_SIGNIFICANT}, and they heal slowly, once treated.",
        ),
        book(
            "mental",
            "Lasting conditions of the mind, such as paranoia, PTSD or addiction, are significant injuries. "
            "They need treatment like any other.",
        ),
        book("slots", f"You have {_SIGNIFICANT} slots for significant injuries. One more than that becomes fatal."),
        book(
            "overflow",
            f"Once your {_SIGNIFICANT} significant slots are full, the next significant injury counts as a fatal one.",
        ),
        ruling(
            "healing", f"A significant injury heals {weeks} after it is treated. Untreated, it does not heal at all."
        ),
        ruling(
            "treatment",
            f"A significant injury does not start to heal until it gets medical attention. From then it takes {weeks}.",
        ),
        _penalty(settings),
    )


def _fatal(settings: DeniableSettings) -> Entry:
    return entry(
        "Fatal Injury",
        book(
            "summary",
            "Fatal injuries are the gravest kind, and nearly always physical: "
            "a bullet in the gut, heavy bleeding, a collapsed lung. They need a doctor at the least.",
        ),
        book(
            "treatment",
            "A fatal injury needs a doctor at the least, and perhaps a full operating theatre. "
            "First aid is not enough.",
        ),
        ruling("healing", f"A fatal injury heals {_weeks(settings.fatal_weeks)} after a doctor has treated it."),
        ruling(
            "death",
            "You can die, but the book wants that to be very rare. Even a fatal injury kills only if you say yes.",
        ),
        ruling(
            "getting",
            f"You take one outright, or when a significant injury finds its {_SIGNIFICANT} slots full. "
            "A minor injury climbs as far as it must, so it can end up fatal too.",
        ),
    )
