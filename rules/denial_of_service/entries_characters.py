"""Entries on stats, archetypes and making a unit."""

from tablehand.rules.denial_of_service import catalogue
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.board import Settings
from tablehand.rules.denial_of_service.moves import BASIC_MOVES, MOVES, OPTIONAL_MOVES
from tablehand.rules.entries import Entry, Passage, book, entry, ruling
from tablehand.rules.names import listed


def character_entries(settings: Settings) -> tuple[Entry, ...]:
    return (_stats(settings), _CREATION, *map(_archetype, catalogue.ARCHETYPES.values()))


def _stats(settings: Settings) -> Entry:
    uses = "; ".join(f"{stat} is {use}" for stat, use in catalogue.STATS.items())
    return entry(
        "Stats",
        book("summary", f"Your archetype sets {len(catalogue.STATS)} stats. {uses}."),
        *(_stat(stat, settings) for stat in catalogue.STATS),
    )


def _stat(stat: str, settings: Settings) -> Passage:
    rolled_by = listed(move for move in MOVES if settings.stat_for(move) == stat)
    return book(stat.lower(), f"{stat} covers {catalogue.STATS[stat]}. You roll it for {rolled_by}.")


def _archetype(archetype: catalogue.Archetype) -> Entry:
    name, stats = archetype.name, archetype.stats
    line = listed(f"{stat} {score:+}" if score else f"{stat} 0" for stat, score in stats.items())
    return entry(
        name,
        book("summary", f"The {name} is the team's {archetype.summary}. It starts with {line}."),
        *_ARCHETYPE_RULINGS.get(name, ()),
    )


_ARCHETYPE_RULINGS = {
    "Gun Hand": (
        ruling(
            "tech",
            f"The Gun Hand's Tech is {catalogue.ARCHETYPES['Gun Hand'].stats['Tech']:+}. "
            "The book prints it without a sign.",
        ),
    ),
}

_WEAPONS = listed(f"{w.name} ({w.harm} harm)" for w in catalogue.INTEGRATED_WEAPONS.values())

_CREATION = entry(
    "Character Creation",
    book(
        "summary",
        f"Choose an archetype, {c.OPTIONAL_MOVES_TAKEN} optional moves, {c.WEAPONS_TAKEN} weapons, {c.ADDONS_TAKEN} "
        f"add-ons and {c.TOOLS_TAKEN} tool. Then add a look, an emotional state, {c.BEHAVIOURS_TAKEN} behaviours and "
        "your goals.",
    ),
    book(
        "archetypes",
        f"Choose one of {len(catalogue.ARCHETYPES)} archetypes, which sets your stats: "
        f"{listed(catalogue.ARCHETYPES, 'or')}.",
    ),
    book("basic moves", f"Every unit has {len(BASIC_MOVES)} basic moves: {listed(BASIC_MOVES)}."),
    book(
        "optional moves", f"You take {c.OPTIONAL_MOVES_TAKEN} optional moves. The choices are {listed(OPTIONAL_MOVES)}."
    ),
    book("weapons", f"You take {c.WEAPONS_TAKEN} weapons. The choices are {_WEAPONS}."),
    book("addons", f"You take {c.ADDONS_TAKEN} add-ons. The choices are {listed(catalogue.ADDONS)}."),
    book("tools", f"You take {c.TOOLS_TAKEN} tool. The choices are {listed(catalogue.TOOLS)}."),
    book(
        "looks", f"Your look is one pick each for {listed(catalogue.LOOKS)}. It is only flavour, and changes no number."
    ),
    book(
        "personality",
        f"Choose or invent an emotional state, such as {listed(catalogue.EMOTIONAL_STATES[:2], 'or')}, and "
        f"{c.BEHAVIOURS_TAKEN} typical behaviours. From those, set a goal for the short term and another for the long "
        "term.",
    ),
)
