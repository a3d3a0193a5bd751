"""An entry for each move."""

from collections.abc import Sequence

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import moves as m
from tablehand.rules.denial_of_service.board import Settings
from tablehand.rules.denial_of_service.entries_play import STRONG, WEAK
from tablehand.rules.entries import Entry, book, entry, ruling

_NO_MISS_TEXT = ruling("miss", "The book gives this move no result for a miss, so the GM makes a hard move.")


def move_entries(settings: Settings) -> tuple[Entry, ...]:
    return (
        *(_hostile_action(), _parse_environment(), _breach_protocol()),
        *(_intercept_harm(), _suppress_anomaly(), _emotional_diagnostics()),
        *(_write_malware(settings), _synthetic_rapport(), _ghost_entry(), _null_cascade(settings)),
        *(_stabilize_protocols(), _multi_threaded_command(), _vector_shift(settings)),
    )


def _choices(options: Sequence[str]) -> str:
    """With semicolons, as some options have an "or" of their own."""
    return f"{'; '.join(options[:-1])}; or {options[-1]}"


def _hostile_action() -> Entry:
    move = m.MOVES[m.HOSTILE_ACTION]
    benefits = _choices(move.options)
    return entry(
        move.name,
        book(
            "summary",
            f"Roll {move.stat} to attack, overpower or take apart a threat. On {STRONG} pick {move.picks['strong']} "
            f"benefits; on {WEAK} pick {move.picks['weak']} and suffer a complication.",
        ),
        book("strong", f"On {STRONG}, pick {move.picks['strong']} of these: {benefits}."),
        book(
            "weak",
            f"On {WEAK} you get {move.picks['weak']} benefit and a complication: {_choices(m.COMPLICATIONS)}.",
        ),
        _NO_MISS_TEXT,
        ruling(
            "harm",
            f"On {c.WEAK_FROM} or more you deal your weapon's harm, with no damage roll. "
            f"Picking additional harm adds {c.ADDITIONAL_HARM} to that same attack.",
        ),
        ruling("opening", f"An opening gives the ally you name {c.OPENING_BONUS:+} forward."),
        ruling(
            "picks",
            "You pick the benefits, any time before the round ends. "
            "The GM picks the complication, and says how much harm comes back.",
        ),
    )


def _parse_environment() -> Entry:
    move = m.MOVES[m.PARSE_ENVIRONMENT]
    count = f"You ask the GM {move.picks['strong']} questions on {STRONG}, or {move.picks['weak']} on {WEAK}."
    return entry(
        move.name,
        book("summary", f"Roll {move.stat} to look over the area for threats and advantages. {count}"),
        book("questions", f"You may ask about {_choices(move.options)}. {count}"),
        book("count", count),
        _NO_MISS_TEXT,
    )


def _breach_protocol() -> Entry:
    move = m.MOVES[m.BREACH_PROTOCOL]
    return entry(
        move.name,
        book(
            "summary",
            f"Roll {move.stat} to hack one automated process. "
            f"{STRONG} puts you in full control; {WEAK} gets you partway in and sets something off.",
        ),
        book("strong", f"On {STRONG} the system is yours to control or read, and you describe what you find."),
        book(
            "weak", f"On {WEAK} you get only partway in, and set off an alert, a countermeasure or some other trouble."
        ),
        _NO_MISS_TEXT,
    )


def _intercept_harm() -> Entry:
    move = m.MOVES[m.INTERCEPT_HARM]
    return entry(
        move.name,
        book(
            "summary",
            f"Roll {move.stat} to shield someone or something. "
            f"{STRONG} stops the danger, {WEAK} means it hits you instead but softer, and on a miss it hits you both.",
        ),
        book("strong", f"On {STRONG} the danger is stopped or turned aside, and nobody is hurt."),
        ruling(
            "weak",
            f"On {WEAK} it hits you instead of them, for {c.INTERCEPT_REDUCTION} less after armour. "
            f"If any got past your armour, you still take at least {c.INTERCEPT_LEAST_HARM}.",
        ),
        book("miss", "On a miss it hits both you and whoever you were shielding."),
    )


def _suppress_anomaly() -> Entry:
    move = m.MOVES[m.SUPPRESS_ANOMALY]
    return entry(
        move.name,
        book(
            "summary",
            f"Roll {move.stat} to master a feeling, a memory or bad code. {STRONG} steadies you, {WEAK} holds it down "
            f"at {c.SUPPRESS_PENALTY:+} forward, and on a miss it breaks through.",
        ),
        book("strong", f"On {STRONG} you are completely steady again, at no cost."),
        book("weak", f"On {WEAK} you hold it down, but your next roll is at {c.SUPPRESS_PENALTY:+}."),
        book("miss", "On a miss the feeling, memory or glitch breaks through, and the GM says how."),
    )


def _emotional_diagnostics() -> Entry:
    move = m.MOVES[m.EMOTIONAL_DIAGNOSTICS]
    picks = move.picks
    return entry(
        move.name,
        book(
            "summary",
            f"Roll {move.stat} to read a human or augmented person in a tense or unclear moment. "
            f"You ask {picks['strong']} questions on {STRONG}, and otherwise {picks['weak']}, with a catch.",
        ),
        book("questions", f"You may ask {_choices(move.options)}."),
        book(
            "strong",
            f"On {STRONG} you ask {picks['strong']} questions, and get {c.DIAGNOSTICS_BONUS:+} ongoing when you act "
            "on what you learn.",
        ),
        book(
            "weak",
            f"On {WEAK} you ask {picks['weak']} question, but they sense something odd about you and grow uneasy.",
        ),
        book(
            "miss",
            f"On a miss you still ask {picks['miss']} question, but the answer misleads you, and someone takes the "
            "cold appraisal badly.",
        ),
    )


def _write_malware(settings: Settings) -> Entry:
    return entry(
        m.WRITE_MALWARE,
        book(
            "summary",
            "You write code against one system ahead of time. "
            f"Each roll of {STRONG} adds {c.MALWARE_BONUS:+} to the Breach Protocol that you spend it on.",
        ),
        ruling("stat", f"It rolls {settings.write_malware_stat} in this campaign. The book names no stat."),
        book(
            "building",
            f"You can keep at it round after round, and each {STRONG} adds another {c.MALWARE_BONUS:+}, with no "
            "limit. A miss wipes it all.",
        ),
        book("weak", f"On {WEAK} the malware stays as it was, no better and no worse."),
        book("miss", "On a miss the whole approach turns out to be flawed, and the bonus drops back to 0."),
        book("storage", "You can hold only one piece of malware, and it is gone after one use."),
        ruling(
            "target",
            "Your next Breach Protocol on the system that it was written for spends it. "
            "If you named no system, any breach does.",
        ),
    )


def _synthetic_rapport() -> Entry:
    move = m.MOVES[m.SYNTHETIC_RAPPORT]
    count = f"You pick {move.picks['strong']} benefits on {STRONG}, or {move.picks['weak']} on {WEAK}."
    return entry(
        move.name,
        book(
            "summary",
            f"Talk with someone for some minutes, even under pressure, then roll {move.stat} to win their trust. "
            f"{count}",
        ),
        book("options", f"The benefits are: {_choices(move.options)}. {count}"),
        book("count", count),
        book(
            "bonus",
            f"If you pick it, you have {c.RAPPORT_BONUS:+} to sway, guard or read that person until the scene ends.",
        ),
        book("miss", "On a miss the act slips, and they turn wary or hostile."),
    )


def _ghost_entry() -> Entry:
    move = m.MOVES[m.GHOST_ENTRY]
    return entry(
        move.name,
        book(
            "summary",
            f"Roll {move.stat} to get past security unnoticed. "
            f"{STRONG} leaves no trace, {WEAK} gets you in but leaves signs, and a miss gives you away.",
        ),
        book("strong", f"On {STRONG} you are in, with nobody the wiser and no trace left."),
        book("weak", f"On {WEAK} you are in, but there are signs of it, digital or physical."),
        book("miss", "On a miss somebody sees you, or an alarm goes off."),
    )


def _null_cascade(settings: Settings) -> Entry:
    results = m.MOVES[m.NULL_CASCADE].results
    return entry(
        m.NULL_CASCADE,
        book(
            "summary",
            "It turns a successful Breach Protocol into a blackout of the linked systems. "
            f"{STRONG} takes down the target and two more; {WEAK} takes down one, and loses the breach.",
        ),
        ruling(
            "needs", f"You must first have rolled {c.WEAK_FROM} or more on your own Breach Protocol, in the same scene."
        ),
        ruling("once", "Each unit can use it once a scene."),
        ruling("stat", f"It rolls {settings.null_cascade_stat} in this campaign. The book names no stat."),
        book("strong", f"On {STRONG}: {results['strong']}"),
        book("weak", f"On {WEAK}: {results['weak']}"),
        book("miss", f"On a miss: {results['miss']}"),
    )


def _stabilize_protocols() -> Entry:
    move = m.MOVES[m.STABILIZE_PROTOCOLS]
    return entry(
        move.name,
        book(
            "summary",
            f"Roll {move.stat} to patch up an ally, who heals {c.MEDIC_HEALING} on {c.WEAK_FROM} or more. "
            f"On {WEAK} it also costs you {c.STABILIZE_BACKLASH_HARM} harm.",
        ),
        book(
            "weak",
            f"On {WEAK} your ally heals {c.MEDIC_HEALING}, but you take {c.STABILIZE_BACKLASH_HARM} harm that no "
            "armour stops.",
        ),
        book("miss", "On a miss nobody heals and your kit is degraded, so the move is lost until the next scene."),
        book("combat", "It works in the middle of a fight, at no penalty."),
        ruling(
            "patient",
            "It is for an ally who can heal. "
            "If they are unhurt, incapacitated, shut down or in Overdrive, there is no roll.",
        ),
    )


def _multi_threaded_command() -> Entry:
    move = m.MOVES[m.MULTI_THREADED_COMMAND]
    return entry(
        move.name,
        book(
            "summary",
            f"On a move made with drones, they all act as one. {c.WEAK_FROM} or more puts their targets at "
            f"{c.COMMAND_PENALTY:+} ongoing, though {WEAK} costs you a drone.",
        ),
        ruling(
            "roll",
            "Called on during a move made with drones, it shares that move's roll. "
            f"Used by itself, it rolls {move.stat}.",
        ),
        book(
            "strong",
            f"On {STRONG} the targets are thrown off, at {c.COMMAND_PENALTY:+} ongoing or some like disadvantage.",
        ),
        book(
            "weak",
            f"On {WEAK} the targets are still at {c.COMMAND_PENALTY:+} ongoing, but you lose {c.COMMAND_DRONES_LOST} "
            "drone.",
        ),
        book("miss", "On a miss the drones go astray, or the enemy counters them."),
    )


def _vector_shift(settings: Settings) -> Entry:
    return entry(
        m.VECTOR_SHIFT,
        ruling(
            "summary",
            f"Roll {settings.vector_shift_stat} to get somewhere fast, by leap, boost or grapple. {STRONG} lands you "
            f"there with {c.VECTOR_SHIFT_BONUS:+} forward, {WEAK} leaves you exposed or short of something, and a "
            "miss goes badly astray.",
        ),
        ruling("stat", f"It rolls {settings.vector_shift_stat} in this campaign. The book names no stat."),
        book("strong", f"On {STRONG} you arrive cleanly, with {c.VECTOR_SHIFT_BONUS:+} forward."),
        book("weak", f"On {WEAK} you make it, but you are exposed or lose something on the way."),
        book("miss", "On a miss you go too far, crash, or get caught in mid-air."),
    )
