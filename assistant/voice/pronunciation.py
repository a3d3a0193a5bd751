"""A reply for the ear: its first sentences and its question, with dice and signs in words."""

import re

MOST_WORDS = 28
LONGEST_SENTENCE_WORDS = 60
SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+|\n+")
IN_WORDS = [
    (r" \(\d+(, [-+]\d[^()]*)\)", ""),  # the working of harm
    (r"\b1?d(\d+)\b", r"a dee \1"),
    (r"\b(\d+)d(\d+)\b", r"\1 dee \2"),
    (r"(?<=\d)\s*/\s*(?=\d)", " of "),
    (r"(?<=\d)–(?=\d)|(?<=\b7)-(?=9\b)", " to "),
    (r"\b(\d+)\+(?!\s*\d)", r"\1 or more"),
    (r"\b(\d+)-(?!\w)", r"\1 or less"),
    (r"\s*\+\s*", " plus "),
    (r"(?<![^\W\d])[-−](?=\d)", " minus "),
    (r"\s*(→|->)\s*", " to "),
    (r"\s*=\s*", " makes "),
    (r"%", " percent"),
    (r"\bvs\b\.?", "against"),
    (r"\bTN\b", "target number"),
    (r"\bXP\b", "X P"),
    (r"\bNPC(s?)\b", r"N P C\1"),
    (r"[()\[\]]|\s[·|]\s", ", "),
    (r"[*_`#\"“”]", ""),
    (r"\s*(,\s*)+(?=[,.;:?!])", ""),
    (r"\s+,", ","),
]
# "4+3, +2 Hard, +1 Overdrive = 10": the screen shows the working, and the ear wants the dice and the total.
WORKING = re.compile(r"\b(?P<dice>\d+(?:(?:\+\d+)+| on the dice))[^=.]*= ?(?P<total>[-−]?\d+)")
MENU = re.compile(r"(?P<invitation>[^:]+?)( of these)?: 1, ")
CLOCK = re.compile(r"\b(\d{1,2}):([0-5]\d)(?= left| to go| remaining)")


def to_say(reply: str) -> list[str]:
    sentences = [sentence for sentence in SENTENCE_BREAK.split(reply) if sentence.strip()]
    kept: list[str] = []
    words = 0
    for index, sentence in enumerate(map(pronounce, sentences)):
        words += len(sentence.split())
        if index == 0 or words <= MOST_WORDS or sentence.endswith("?"):
            kept.append(" ".join(sentence.split()[:LONGEST_SENTENCE_WORDS]))
        elif menu := MENU.match(sentence):
            kept.append(f"{menu['invitation']} from the screen.")
    return kept


def pronounce(text: str) -> str:
    text = WORKING.sub(lambda roll: f"{_listed(roll['dice'].split('+'))}, for a total of {roll['total']}", text)
    text = CLOCK.sub(lambda time: _listed(_counted(minute=int(time[1]), second=int(time[2]))), text)
    for pattern, words in IN_WORDS:
        text = re.sub(pattern, words, text)
    return " ".join(text.split())


def _counted(**amounts: int) -> list[str]:
    return [f"{count} {unit}{'s' * (count != 1)}" for unit, count in amounts.items() if count] or ["no time"]


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
