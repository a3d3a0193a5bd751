"""DENIABLE in our own words. Its numbers come from the engine's data and the campaign's settings."""

from tablehand.rules.deniable import creation, injuries, levels, rolls, skills
from tablehand.rules.deniable.entries_traits import TRAIT_ENTRIES
from tablehand.rules.deniable.operative import FIRST_LEVEL
from tablehand.rules.deniable.settings import DEFAULT_DIFFICULTY, DeniableSettings
from tablehand.rules.entries import ORACLE, Entry, Passage, book, entry, ours, ruling
from tablehand.rules.names import listed

_PYRAMID = listed(f"{count} at {bonus:+}" for bonus, count in sorted(skills.STARTING_PYRAMID.items()))
_MINOR, _SIGNIFICANT = injuries.SLOTS["minor"], injuries.SLOTS["significant"]


def entries(settings: DeniableSettings) -> tuple[Entry, ...]:
    return (
        *(_SKILLS, _pyramid(settings), _BASE_MECHANIC, _target_numbers(settings), _criticals(settings)),
        *(_COMBAT, _minor(settings), _significant(settings), _fatal(settings), _EXPERIENCE),
        *(*TRAIT_ENTRIES, _NPCS, ORACLE),
    )


_SKILLS = entry(
    "Skills",
    book(
        "summary",
        "Skills are all that an operative has, with no stats or classes. "
        f"Each one you are trained in adds +1 to {skills.MAX_SKILL:+} to its rolls.",
    ),
    book("list", f"There are {len(skills.SKILLS)}: {listed(skills.SKILLS)}."),
    ruling("untrained", "You can try any skill. One that is not on your sheet adds nothing, and carries no penalty."),
    book(
        "choosing",
        "Use whichever skill seems to fit. If you can describe how another one does the job, you may use that instead.",
    ),
    *(
        ours(name.lower(), f"{name} covers {skill.covers}. Any skill will do, though, if you can describe how.")
        for name, skill in skills.SKILLS.items()
    ),
)


def _pyramid(settings: DeniableSettings) -> Entry:
    if settings.strict_pyramid:
        raising = (
            "In this campaign a skill may rise only if the tier it enters ends up no larger than the tier it left. "
            "New skills at +1 make room."
        )
    else:
        raising = (
            "One +1 may rise to +2 straight away, but you need a new skill at +1 before another can. "
            "Higher up, the tier entered may not outgrow the tier left."
        )
    return entry(
        "Skill Pyramid",
        book(
            "summary",
            f"You start with {skills.STARTING_SKILLS} skills: "
            f"{_PYRAMID}. As you grow, no tier may hold more than the one beneath it.",
        ),
        book(
            "shape",
            "No tier may hold more skills than the one beneath it. "
            "To raise a skill, you often have to widen the tiers below it first.",
        ),
        ruling("raising", raising),
        ruling("highest", f"A skill goes no higher than {skills.MAX_SKILL:+}, at any level."),
        book(
            "creation",
            f"A new operative takes {skills.STARTING_SKILLS} skills, {_PYRAMID}. "
            f"Then add {creation.STARTING_PERKS} perks and {creation.STARTING_FLAWS} flaws.",
        ),
    )


_BASE_MECHANIC = entry(
    "Base Mechanic",
    book(
        "summary",
        f"Roll {rolls.DICE}d6, add your skill, perks and any useful equipment, and take off your flaws. "
        "You succeed if the total reaches the target number.",
    ),
    book("dice", f"Every roll is {rolls.DICE}d6, to which you add your skill, perks and equipment, less your flaws."),
    ruling("ties", "Matching the target number exactly is a success. You do not have to beat it."),
    book("equipment", "Equipment that suits the task adds to the roll, on top of your skill and perks."),
    book("attacks", f"An attack is a test like any other: {rolls.DICE}d6 and your bonuses against a target number."),
)


def _target_numbers(settings: DeniableSettings) -> Entry:
    numbers = settings.target_numbers
    ladder = listed(f"{difficulty} {number}" for difficulty, number in numbers.items())
    return entry(
        "Target Numbers",
        ruling(
            "summary",
            "The target number, or TN, is the total you must meet or beat: "
            f"{ladder}. Unless one is named, it is {settings.default_target}.",
        ),
        *(
            ruling(
                difficulty,
                f"{difficulty.capitalize()} is "
                f"{number}{', and the default' if difficulty == DEFAULT_DIFFICULTY else ''}. The scale runs {ladder}.",
            )
            for difficulty, number in numbers.items()
        ),
        ruling("when", "The target number is fixed before the dice are rolled, and does not change afterwards."),
    )


def _criticals(settings: DeniableSettings) -> Entry:
    outcome = (
        "in this campaign the test always fails"
        if settings.snake_eyes_always_fail
        else "your total still decides whether you pass"
    )
    return entry(
        "Criticals",
        book(
            "summary",
            "Two sixes among your dice are a critical success, and something good happens. "
            "Two ones are a critical failure, and something bad does; other doubles mean nothing.",
        ),
        ruling("success", "Two or more sixes succeed whatever the total, and something good happens besides."),
        ruling(
            "failure",
            "Two or more ones mean that something goes wrong, like a tool snapping or a guard hearing you. "
            f"And {outcome}.",
        ),
        ruling("total", f"Two ones always bring something bad, and {outcome}."),
        ruling(
            "physical",
            "If you give only the sum of your dice, the very highest and lowest sums prove a critical. "
            "Where a sum might hide a double, you are asked.",
        ),
    )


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
            f"With all {_SIGNIFICANT} significant slots full, the next significant injury counts as a fatal one.",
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
            f"You take one outright, or when a significant injury finds all {_SIGNIFICANT} slots full. "
            "A minor injury climbs as far as it must, so it can end up fatal too.",
        ),
    )


_EXPERIENCE = entry(
    "Experience",
    book(
        "summary",
        f"Each finished scene earns {levels.XP_PER_SCENE} XP, and every {levels.XP_PER_LEVEL} XP is a level. "
        "A level brings a new perk.",
    ),
    ruling(
        "scenes",
        f"A scene pays {levels.XP_PER_SCENE} XP when it ends, however it went, and nothing else gives any. "
        "One in which nothing was rolled, noted or narrated pays none.",
    ),
    book(
        "levels",
        f"Every level takes {levels.XP_PER_LEVEL} XP, which is {levels.XP_PER_LEVEL // levels.XP_PER_SCENE} scenes. "
        f"You start at level {FIRST_LEVEL}.",
    ),
    book("cap", "There is no highest level. You go on gaining for as long as you go on playing scenes."),
    ruling(
        "rewards",
        "A level gives a perk and one skill step: "
        "a new skill at +1, or one skill up by 1. You may also take a flaw, for a second perk.",
    ),
)

_NPCS = entry(
    "NPCs",
    ours(
        "summary",
        "An NPC needs only a name, with whatever you file about them in the dossier. "
        "They have no skills, and you make all the rolls.",
    ),
)
