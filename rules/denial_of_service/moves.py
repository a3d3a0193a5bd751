"""The thirteen moves: their stats, their picks in the book's order, and what each result means, in our own words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablehand.rules.denial_of_service.constants import RAPPORT_BONUS, Outcome

HOSTILE_ACTION = "Hostile Action"
PARSE_ENVIRONMENT = "Parse Environment"
BREACH_PROTOCOL = "Breach Protocol"
INTERCEPT_HARM = "Intercept Harm"
SUPPRESS_ANOMALY = "Suppress Anomaly"
EMOTIONAL_DIAGNOSTICS = "Emotional Diagnostics"
WRITE_MALWARE = "Write Malware"
SYNTHETIC_RAPPORT = "Synthetic Rapport"
GHOST_ENTRY = "Ghost Entry"
NULL_CASCADE = "Null Cascade"
STABILIZE_PROTOCOLS = "Stabilize Protocols"
MULTI_THREADED_COMMAND = "Multi-Threaded Command"
VECTOR_SHIFT = "Vector Shift"

HARD_MOVE = "The GM makes a hard move."
EXTRA_HARM = "additional harm"
OPENING = "an opening for an ally"
RAPPORT = f"{RAPPORT_BONUS:+} ongoing in dealing with them"
HARM_IN_RETURN = "harm in return"
COMPLICATIONS = (HARM_IN_RETURN, "hacked by the opponent", "unintended damage", "the threat is only partly disabled")


@dataclass(frozen=True)
class Move:
    name: str
    stat: str  # a campaign's settings can change some
    summary: str
    results: Mapping[Outcome, str]  # the part of each result that only the fiction can apply
    options: tuple[str, ...] = ()
    picks: Mapping[Outcome, int] = field(default_factory=dict)
    asks: bool = False  # its options are questions for the GM


_BASIC = (
    Move(
        HOSTILE_ACTION,
        "Hard",
        "overpower or take apart a threat",
        {"miss": HARD_MOVE},
        (EXTRA_HARM, "no retaliation or collateral", OPENING),
        {"strong": 2, "weak": 1},
    ),
    Move(
        PARSE_ENVIRONMENT,
        "Sharp",
        "scan the surroundings",
        {"miss": HARD_MOVE},
        ("the biggest threat", "what is useful or valuable", "the best way out or in", "what is hidden or overlooked"),
        {"strong": 3, "weak": 1},
        asks=True,
    ),
    Move(
        BREACH_PROTOCOL,
        "Tech",
        "hack one automated process",
        {
            "strong": "Full control or insight: describe what opens up.",
            "weak": "Partial access, and it sets off an alert, a countermeasure or other trouble.",
            "miss": HARD_MOVE,
        },
    ),
    Move(
        INTERCEPT_HARM,
        "Hard",
        "shield someone or something",
        {
            "strong": "The danger is stopped or turned aside.",
            "weak": "The interceptor takes the blow instead, softened.",
            "miss": "The interceptor and the target are both hit.",
        },
    ),
    Move(
        SUPPRESS_ANOMALY,
        "Cool",
        "master a feeling, a memory or bad code",
        {
            "strong": "Fully stable again.",
            "weak": "The anomaly is held down, at a cost.",
            "miss": "The anomaly breaks through: the GM says how.",
        },
    ),
    Move(
        EMOTIONAL_DIAGNOSTICS,
        "Empathy",
        "read a person under strain",
        {
            "weak": "The subject senses something odd and grows uneasy.",
            "miss": "The answer will mislead, and someone takes the cold appraisal badly.",
        },
        (
            "what they really want",
            "what they fear",
            "what they are hiding",
            "how to get them to do something",
            "who here is least stable",
        ),
        {"strong": 2, "weak": 1, "miss": 1},
        asks=True,
    ),
)
_OPTIONAL = (
    Move(WRITE_MALWARE, "Tech", "store up a bonus for one later hack", {}),
    Move(
        SYNTHETIC_RAPPORT,
        "Empathy",
        "build trust by talking",
        {"miss": "The act slips, and they turn wary or hostile."},
        ("they reveal a secret or weakness", "they see no threat in you", "a bond or shared interest", RAPPORT),
        {"strong": 2, "weak": 1},
    ),
    Move(
        GHOST_ENTRY,
        "Tech",
        "get past security unnoticed",
        {
            "strong": "In unseen, without a trace.",
            "weak": "In, but traces are left behind.",
            "miss": "Spotted, or an alarm goes off.",
        },
    ),
    Move(
        NULL_CASCADE,
        "Tech",
        "turn a breach into a blackout, once a scene",
        {
            "strong": "The breached system goes dark, along with two linked to it.",
            "weak": "One linked system goes dark, but the breach is lost.",
            "miss": "Alarms go off, and the breach is lost.",
        },
    ),
    Move(STABILIZE_PROTOCOLS, "Tech", "patch up an ally, even under fire", {}),
    Move(
        MULTI_THREADED_COMMAND,
        "Tech",
        "use every drone as one, to hamper targets",
        {
            "strong": "The drones act as one and throw their targets off.",
            "weak": "The drones throw their targets off, at a cost.",
            "miss": "The swarm misfires: the drones go astray or are countered.",
        },
    ),
    Move(
        VECTOR_SHIFT,
        "Cool",
        "leap, climb or grapple to a new position",
        {
            "strong": "A clean arrival.",
            "weak": "There, but exposed or with something lost on the way.",
            "miss": "A crash, an overshoot, or caught in mid-air.",
        },
    ),
)

BASIC_MOVES = {move.name: move for move in _BASIC}
OPTIONAL_MOVES = {move.name: move for move in _OPTIONAL}
MOVES = BASIC_MOVES | OPTIONAL_MOVES

BACK_BURNER_MOVES = (BREACH_PROTOCOL, WRITE_MALWARE, NULL_CASCADE, PARSE_ENVIRONMENT, EMOTIONAL_DIAGNOSTICS)
ATTACKS = (HOSTILE_ACTION, MULTI_THREADED_COMMAND)
HACKS = (BREACH_PROTOCOL, WRITE_MALWARE, NULL_CASCADE)  # aimed at a system, which needs no sheet
HELPING_MOVES = (INTERCEPT_HARM, STABILIZE_PROTOCOLS)  # made for their target, not against it
MOVEMENT_MOVES = (VECTOR_SHIFT, GHOST_ENTRY, INTERCEPT_HARM)
