"""The questions of guided character creation, and a unit as the arguments that would make it again."""

from collections.abc import Iterable

from tablehand.rules.denial_of_service import building
from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.moves import OPTIONAL_MOVES
from tablehand.rules.denial_of_service.sheets import Unit
from tablehand.tools.calls import Json
from tablehand.tools.game import BuildStep

SPARE_NAMES = ("Anvil", "Basalt", "Cinder", "Dovetail", "Ferrule", "Gimbal", "Halyard", "Juniper", "Lattice", "Mistral")
LOOK_PROMPTS = {
    "chassis": "What does the chassis look like?",
    "sensors": "What kind of face or sensor array?",
    "voice": "How does it sound?",
    "vibe": "What is its vibe?",
}


def _archetype_summary(archetype: gear.Archetype) -> str:
    stats = ", ".join(f"{stat} {score:+}" for stat, score in archetype.stats.items())
    return f"{archetype.summary} ({stats})"


def _flavour(key: str, prompt: str, options: Iterable[str] = (), picks: int = 1) -> BuildStep:
    return BuildStep(key, prompt, dict.fromkeys(options, ""), picks, optional=True)


FLAVOUR_STEPS = (
    *(_flavour(key, prompt, gear.LOOKS[key]) for key, prompt in LOOK_PROMPTS.items()),
    _flavour("emotional_state", "What is its emotional state?", gear.EMOTIONAL_STATES),
    _flavour("behaviours", "How does that show?", gear.BEHAVIOURS, c.BEHAVIOURS_TAKEN),
    _flavour("short_term_goal", "What is its short-term goal?"),
    _flavour("long_term_goal", "What is its long-term goal?"),
)
BUILD_STEPS = (
    BuildStep("archetype", "Which archetype?", {name: _archetype_summary(a) for name, a in gear.ARCHETYPES.items()}),
    BuildStep(
        "moves",
        "Which optional moves?",
        {name: m.summary for name, m in OPTIONAL_MOVES.items()},
        c.OPTIONAL_MOVES_TAKEN,
    ),
    BuildStep(
        "weapons", "Which weapons?", {name: gear.SUMMARIES[name] for name in gear.INTEGRATED_WEAPONS}, c.WEAPONS_TAKEN
    ),
    BuildStep("addons", "Which add-ons?", gear.ADDONS, c.ADDONS_TAKEN),
    BuildStep("tool", "Which tool?", gear.TOOLS, c.TOOLS_TAKEN),
    *FLAVOUR_STEPS,
)


def export(unit: Unit) -> Json:
    """A legal build, with `progress` holding whatever play has made different from it."""
    legal = building.nearest_legal(unit)
    values = unit.model_dump(mode="json", exclude_defaults=True, exclude_none=True)
    plain = {key: values.pop(key) for key in ("name", "player", *(s.key for s in FLAVOUR_STEPS)) if key in values}
    if len(unit.behaviours) > c.BEHAVIOURS_TAKEN:
        values["behaviours"] = plain.pop("behaviours")
    as_built = legal | {"archetype": unit.archetype, "stats": gear.ARCHETYPES[unit.archetype].stats}
    progress = {key: value for key, value in values.items() if value != as_built.get(key)}
    build = {key: legal[key] for key in ("moves", "weapons", "addons")} | {"tool": legal["tools"][0]}
    return (
        {"name": unit.name, "archetype": unit.archetype} | build | plain | ({"progress": progress} if progress else {})
    )
