"""DENIABLE in our own words. Its numbers come from the engine's data and the campaign's settings."""

from tablehand.rules.deniable import clocks, creation, levels, rolls, skills
from tablehand.rules.deniable.entries_injuries import injury_entries
from tablehand.rules.deniable.entries_traits import TRAIT_ENTRIES
from tablehand.rules.deniable.operative import FIRST_LEVEL
from tablehand.rules.deniable.settings import DEFAULT_DIFFICULTY, DeniableSettings
from tablehand.rules.entries import ORACLE, Entry, book, entry, ours, ruling
from tablehand.rules.names import listed

_PYRAMID = listed(f"{count} at {bonus:+}" for bonus, count in sorted(skills.STARTING_PYRAMID.items()))


def entries(settings: DeniableSettings) -> tuple[Entry, ...]:
    return (
        *(_SKILLS, _pyramid(settings), _BASE_MECHANIC, _target_numbers(settings), _criticals(settings)),
        *(*injury_entries(settings), _EXPERIENCE),
        *(*TRAIT_ENTRIES, _NPCS, _CLOCKS, ORACLE),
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
        "An empty scene, with no roll, note or story in it, pays none.",
    ),
    book(
        "levels",
        f"Every level takes {levels.XP_PER_LEVEL} XP, which is {levels.XP_PER_LEVEL // levels.XP_PER_SCENE} scenes. "
        f"You start at level {FIRST_LEVEL}.",
    ),
    book("cap", "There is no highest level. You go on gaining for as long as you go on playing scenes."),
    ruling(
        "rewards",
        "A level gives a perk, and lets you either learn a skill at +1 or raise one by a point. "
        "You may also take a flaw, for a second perk.",
    ),
)

_CLOCKS = entry(
    "Clocks",
    ours(
        "summary",
        f"A clock tracks an alarm, a manhunt or a plan, in {clocks.DEFAULT_SEGMENTS} segments unless you say "
        "otherwise. You tick it as the story moves, and a setback can tick the mission's own.",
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
