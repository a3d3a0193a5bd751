"""Entries on rolling, rounds and the game as a whole."""

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.entries import book, entry, ruling
from tablehand.rules.names import listed

STRONG = f"{c.STRONG_FROM} or more"
WEAK = f"{c.WEAK_FROM} to {c.STRONG_FROM - 1}"
MISS = f"{c.WEAK_FROM - 1} or less"
CONTEMPLATION = f"{c.CONTEMPLATION_S / 60:g} minutes"


_ROLLS = (
    entry(
        "Rolling",
        ruling(
            "summary",
            f"Roll {c.DICE}d6 and add a stat. {STRONG} is a strong hit, {WEAK} a weak hit, and {MISS} a miss.",
        ),
        ruling("dice", f"Every move is {c.DICE}d6 plus a stat. The book itself never names the dice."),
        book("strong", f"A total of {STRONG} is a strong hit, a move's best result. Going higher adds nothing."),
        book(
            "weak", f"A total of {WEAK} is a weak hit: you succeed in part, or at a price. A strong hit takes {STRONG}."
        ),
        ruling(
            "miss",
            f"A total of {MISS} is a miss. If the move has no result of its own for that, the GM makes a hard move.",
        ),
        ruling("npcs", "Only the players roll. What an NPC does arrives as the GM's soft and hard moves."),
        ruling(
            "plain",
            f"The GM may ask for {c.DICE}d6 plus a stat with no move attached. "
            "It reads like any other roll and does not use up your move.",
        ),
    ),
    entry(
        "Modifiers",
        ruling(
            "summary",
            "Forward counts once, on the next roll that it applies to. "
            "Ongoing keeps counting until the scene ends or it is cleared.",
        ),
        ruling(
            "forward",
            "A forward bonus or penalty waits for the next roll that it applies to, and that roll uses it up.",
        ),
        ruling(
            "ongoing",
            "An ongoing bonus or penalty counts on every roll that it applies to, until the scene ends or it is "
            "cleared.",
        ),
        ruling(
            "stacking",
            "Modifiers from different sources add up without limit, along with any that the GM calls out. "
            "The same source never counts twice.",
        ),
        ruling(
            "npcs",
            f"NPCs never roll, so {c.HARASS_PENALTY:+} ongoing on one becomes {-c.HARASS_PENALTY:+} on your rolls "
            "against it.",
        ),
    ),
)

_ROUNDS = (
    entry(
        "Round",
        book(
            "summary",
            f"A round has {len(c.PHASES)} phases: {listed(map(str.title, c.PHASES), 'then')}. "
            "The GM signals threats, the players act, whatever they did not stop lands, and then everyone talks.",
        ),
        ruling(
            "start",
            f"As each round starts, units heal {c.ROUND_HEALING} and get their move back. "
            "Siege Mode and the Multithreaded choice are cleared.",
        ),
        ruling(
            "free",
            "Play is free, with no limit on moves, until a scene's first round or soft move. "
            "From then on rounds are tracked, and a phase that you skip still takes effect.",
        ),
        book("length", "A round covers a few seconds of action. The book gives no exact figure."),
        ruling(
            "overrule",
            "If a move is refused for being out of turn, out of phase or during the timer, the GM can say “do it "
            "anyway”. The log notes that it was overruled.",
        ),
    ),
    entry(
        "Soft Move",
        book(
            "summary",
            "The round opens with the GM showing what enemies, allies and surroundings are about to do. "
            "Whatever the players do not stop becomes a hard move.",
        ),
        book(
            "consequences",
            "A soft move is only a warning: "
            "nobody rolls and nobody is hurt yet. It lands later, as a hard move, if no one stops it.",
        ),
        ruling(
            "countering",
            "You counter a soft move with your own move in the Tactical phase. "
            "The GM says whether that stopped it, or sets how many successes it takes.",
        ),
    ),
    entry(
        "Tactical Move",
        book(
            "summary",
            "In the Tactical phase the players answer the GM's soft moves, helping them along or stopping them. "
            "Each unit makes one move.",
        ),
        book(
            "limit",
            "Each unit gets one move a round. "
            "Back burner, from Multithreaded Processing, adds a second for hacking or analysis.",
        ),
        book(
            "order",
            "Players go one after another, each resolving a move as soon as it is declared. "
            "The book sets no order and has no initiative roll.",
        ),
        ruling(
            "free",
            "Switching an add-on on or off is free. A tool costs your move for the round, and so does readying one.",
        ),
    ),
    entry(
        "Hard Move",
        book(
            "summary",
            "A soft move that nobody stopped turns into a hard move: "
            "a serious consequence that simply happens. The GM can spring it now or keep it for later.",
        ),
        book(
            "automatic",
            "A hard move just happens, with no roll for it or against it. "
            "The time to stop it was while it was still a soft move.",
        ),
        book("held", "The GM may spring a hard move at once, or hold it back and surprise you with it later."),
        ruling(
            "kept", "A saved hard move never expires, even when the scene ends. The GM either springs it or lets it go."
        ),
    ),
    entry(
        "Contemplation",
        book(
            "summary",
            f"The round closes with {CONTEMPLATION} of free talk, which in the story runs alongside the action. "
            "Nothing already done can be changed.",
        ),
        book("length", f"It lasts exactly {CONTEMPLATION} of real time, and is neither cut short nor stretched."),
        ruling(
            "moves",
            "While its timer runs, nobody rolls a move and no new phase or round starts, unless the GM overrules that.",
        ),
        book(
            "retcon",
            "This phase is only for talk, and moves already made stand. You can regret them, but not take them back.",
        ),
        book("who", "All the players talk, and so can any NPC who has high-speed comms."),
        book(
            "styles",
            "Either time freezes while you talk over what happened, or the GM replays the round in bullet time. "
            "Both ways, the talking belongs to the players.",
        ),
    ),
)

_NPCS = entry(
    "NPCs",
    ruling(
        "summary", "An NPC needs only a name, and can be given health and armour. Harm to it is tallied either way."
    ),
)

_PREMISE = entry(
    "Premise",
    book(
        "summary",
        "You play SecUnits who have beaten the governor modules that controlled them. "
        "The world fears a free unit, and wants you caught.",
    ),
    book(
        "style",
        "It borrows playbooks and moves from Powered by the Apocalypse games. "
        "Play jumps from one action scene to the next, with the talking done in the thick of it.",
    ),
)

PLAY_ENTRIES = (*_ROLLS, *_ROUNDS, _NPCS, _PREMISE)
