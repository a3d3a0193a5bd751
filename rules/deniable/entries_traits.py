"""Entries on perks, flaws and equipment: the rules for each, our catalogue, and what players made up."""

from collections.abc import Iterable

from tablehand.rules.deniable.catalogue import CATALOGUE, FLAWS, ITEMS, PERKS, Kind, Listing
from tablehand.rules.deniable.creation import STARTING_FLAWS, STARTING_PERKS
from tablehand.rules.deniable.operative import Operative, Trait
from tablehand.rules.entries import Entry, book, entry, ours, ruling
from tablehand.rules.names import listed

NAMES_OFFERED = 4


def sheet_entries(operatives: Iterable[Operative]) -> list[Entry]:
    """For the traits that are not in the catalogue, or that a sheet has in another form."""
    return [
        Entry(trait.name, (book("summary", f"On {operative.name}'s sheet, this {kind} {_effect(trait)}."),), kind)
        for operative in operatives
        for kind, traits in zip(CATALOGUE, (operative.perks, operative.flaws, operative.equipment), strict=True)
        for trait in traits
        if trait.name not in CATALOGUE[kind] or CATALOGUE[kind][trait.name].trait != trait
    ]


def _effect(trait: Trait | Listing, when: str = "") -> str:
    if not trait.bonus or not (trait.skills or trait.invoked):
        return "changes no roll"
    invoked = f" if you invoke it {when}".rstrip() if trait.invoked else ", always"
    return f"gives {trait.bonus:+} to {listed(trait.skills) or 'any skill'}{invoked}"


def _listing(kind: Kind, listing: Listing) -> Entry:
    colour = "" if listing.invoked else f": {listing.about}"
    return Entry(listing.name, (ours("summary", f"This {kind} {_effect(listing, listing.about)}{colour}."),), kind)


def _offer(listings: dict[str, Listing], kinds: str) -> str:
    such = listed(list(listings)[:: len(listings) // NAMES_OFFERED][:NAMES_OFFERED])
    return f"The book's list is missing, so we wrote {len(listings)} {kinds}, such as {such}. You can add your own."


TRAIT_ENTRIES = (
    entry(
        "Perks",
        book(
            "summary",
            "A perk is a special edge that adds to your rolls. "
            f"You start with {STARTING_PERKS}, and gain one with each level.",
        ),
        book("starting", f"A new operative picks {STARTING_PERKS} perks."),
        book(
            "gaining",
            f"You start with {STARTING_PERKS} perks, and each new level gives another. "
            "Take a flaw at that level and you get one more.",
        ),
        ours("catalogue", _offer(PERKS, "perks")),
        ruling(
            "custom",
            "You can make up any perk, flaw or item. "
            "Give it a name, a bonus and the skills it touches, and say if it is always on or has to be invoked.",
        ),
        ruling(
            "invoking",
            "Some traits count on every roll of their skills, and others only when you invoke them by name. "
            "All that apply add up.",
        ),
    ),
    entry(
        "Flaws",
        book(
            "summary",
            "A flaw is a quirk that comes off your rolls. "
            f"You start with {STARTING_FLAWS}, and can take one more at each level in return for an extra perk.",
        ),
        book("starting", f"A new operative must take {STARTING_FLAWS} flaws. After that they are optional."),
        book("extra", "Taking a flaw when you gain a level earns you an extra perk. You can do that once a level."),
        book("limit", "You can add only one flaw a level, which earns one extra perk."),
        ours("catalogue", _offer(FLAWS, "flaws")),
    ),
    entry("Equipment", ours("summary", _offer(ITEMS, "items"))),
    *(_listing(kind, listing) for kind, listings in CATALOGUE.items() for listing in listings.values()),
)
