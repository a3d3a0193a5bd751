"""One hearing to one reading: an answer, a follow-up, a command, narration, or just talk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablehand.assistant.listener import answers, clauses, fiction, followups, labels, narration, verdicts
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import RULES_QUESTION, fill
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.models import Chances
from tablehand.assistant.listener.signs import is_hedged
from tablehand.assistant.listener.tokens import GROUP, NUMBER, PERSON, PUNCTUATION, has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.registry import Effect

SURE_ACT = 0.5
SURE_ACT_OVERHEARD = 0.7
SURE_CHATTER = 0.7
SURE_CHATTER_TYPED = 0.9
HINT_OF_FICTION = 0.05
IS_STORY = 0.4
WORTH_A_GUESS = 0.12
SURE_GUESS = 0.8
MAX_WORDS_TO_GUESS_AT = 14
GARBLED_WORDS = 8
WORTH_LOOKING_UP = 0.03
MIN_STORY_WORDS = 3
MAX_ECHO_WORDS = 9
MAX_FRAGMENT_WORDS = 6


@dataclass(frozen=True)
class Parse:
    hearing: Hearing
    drafts: Sequence[Draft]

    @property
    def is_command(self) -> bool:
        return all(draft.complete and verdicts.is_sure(self.hearing, draft) for draft in self.drafts)


def interpret(hearings: Sequence[Hearing]) -> Reading:
    parse = _best_parse(hearings)
    hearing, drafts = parse.hearing, parse.drafts
    command = drafts[0] if parse.is_command else None
    if hearing.dialogue.exchanges:
        act = _act(hearing)
        if reading := answers.answer(hearing, act, command) or followups.follow_up(hearing, act, drafts, command):
            return (
                fiction.kept(hearing, drafts, reading)
                if reading.chatter and len(hearing.words) > MAX_ECHO_WORDS
                else reading
            )
    reading = (hearing.is_question and followups.vague_question(hearing, drafts[0])) or _on_its_own(parse)
    reading = fiction.kept(hearing, drafts, reading)
    return replace(reading, unfinished=_is_unfinished(parse, reading))


def _best_parse(hearings: Sequence[Hearing]) -> Parse:
    """Names guessed from their sound count only where they fill a gap in a command, or make one of a few words."""
    first = Parse(hearings[0], clauses.commands(hearings[0]))
    if is_hedged(first.hearing, first.drafts[0]):
        return first  # or a respelling could make the hedge vanish
    gaps = {(draft.tool.name, name) for draft in first.drafts for name in _gaps(first.hearing, draft)}
    size, chance = len(first.hearing.words), first.drafts[0].chance
    is_garbled = (
        size <= GARBLED_WORDS and not first.is_command and not has_any(first.hearing.tokens, PUNCTUATION - {"."})
    )
    if len(hearings) == 1 or not (is_garbled or (gaps and chance >= WORTH_A_GUESS and size <= MAX_WORDS_TO_GUESS_AT)):
        return first
    second = Parse(hearings[1], clauses.commands(hearings[1]))
    filled = {
        (d.tool.name, name) for d in second.drafts for name, said in d.evidence.items() if any(t.guessed for t in said)
    }
    respelt = not hearings[1].utterance.overheard and any(t.guessed and not t.senses for t in hearings[1].tokens)
    has_verb = any(has_any(first.hearing.tokens, first.hearing.words_of(name)) for name in ("test", "switch"))
    is_half_right = any(
        t.guessed and t.senses and set(t.text.split()) & set(str(t.value).lower().split()[1:])
        for t in hearings[1].tokens
    )
    is_better = (filled and filled <= gaps and chance >= WORTH_A_GUESS) or (
        is_garbled and (respelt or (filled and (has_verb or is_half_right)))
    )
    return second if is_better and second.is_command and second.drafts[0].chance >= SURE_GUESS else first


def _gaps(hearing: Hearing, draft: Draft) -> set[str]:
    """Arguments that are missing or unclear, or hold a stranger's name."""
    strangers = {
        name for name in draft.args if not draft.evidence.get(name) and name in hearing.words_of("people_argument")
    }
    is_about_no_one = draft.tool.effect is Effect.READS and SUBJECT in draft.tool.arguments and not draft.subjects
    if is_about_no_one and draft.tool.name != RULES_QUESTION and not any(token.kind == GROUP for token in draft.tokens):
        strangers.add(SUBJECT)
    return strangers | set(draft.missing) | ({draft.doubt.argument} if draft.doubt else set())


def _act(hearing: Hearing) -> str:
    act, chance = next(iter(hearing.chances(hearing.knows.models.act, hearing.tokens).items()))
    return act if chance >= (SURE_ACT_OVERHEARD if hearing.utterance.overheard else SURE_ACT) else labels.FRESH


def _on_its_own(parse: Parse) -> Reading:
    hearing, first = parse.hearing, parse.drafts[0]
    chances = hearing.chances(hearing.knows.models.intent, hearing.tokens)
    narrated = chances[labels.NARRATION]
    if narrated > HINT_OF_FICTION and _could_be_fiction(hearing, first):
        narrated += first.chance
    is_command = parse.is_command and first.tool.name != "set_spotlight" and not _could_be_fiction(hearing, first)
    gives_way = narrated > first.chance or not first.complete or first.tool.name == "set_spotlight"
    if not is_command and gives_way and (call := narration.proposal(hearing, narrated)):
        return Reading(proposed=(call,), story=hearing.knows.game.solo)
    return verdicts.judge(hearing, parse.drafts) or _as_talk(hearing, chances)


def _could_be_fiction(hearing: Hearing, draft: Draft) -> bool:
    """A roll or a change of kit that the words do not spell out as one."""
    wording = hearing.knows.wording
    if draft.tool.name == wording.narration_tool:
        is_named = any(
            token.kind in wording.book_kinds and (token.capital or not token.everyday) for token in draft.used
        )
        return not (is_named or has_any(draft.tokens, hearing.words_of("test"))) or draft.lacks_detail
    if any(token.kind in wording.tool(wording.narration_tool).implies for token in draft.used):
        return True  # using a weapon
    return wording.tool(draft.tool.name).careful and not has_any(draft.tokens, hearing.words_of("bookkeeping"))


def _as_talk(hearing: Hearing, chances: Chances) -> Reading:
    utterance, knows = hearing.utterance, hearing.knows
    story = chances[labels.STORY] + chances[labels.NARRATION]
    if utterance.overheard:
        return Reading(chatter=chances[labels.CHATTER] + chances[labels.STORY] >= SURE_CHATTER)
    if story >= IS_STORY and len(hearing.words) >= MIN_STORY_WORDS:
        return Reading(story=knows.game.solo)
    if hearing.is_question and not knows.has_model and chances[RULES_QUESTION] >= WORTH_LOOKING_UP:
        return Reading(tuple(fill(hearing, RULES_QUESTION, 1, hearing.tokens).calls))  # the book is the best guess
    if not utterance.spoken and (
        has_any(hearing.tokens, hearing.words_of("lost")) or _act(hearing) in labels.NEED_CONTEXT
    ):
        return Reading()
    is_for_narrator = knows.has_model and knows.game.solo and (hearing.is_question or hearing.tokens[0].text == "i")
    least = SURE_CHATTER_TYPED if is_for_narrator or not utterance.spoken else SURE_CHATTER
    is_real_life = has_any(hearing.tokens, hearing.words_of("home") | hearing.words_of("food"))
    return Reading(chatter=chances[labels.CHATTER] >= least and (is_real_life or not is_for_narrator))


def _is_unfinished(parse: Parse, reading: Reading) -> bool:
    hearing, last = parse.hearing, parse.drafts[-1]
    words = [token for token in hearing.tokens if token.is_word]
    if not words:
        return False
    if all(token.kind == PERSON or token.text in hearing.words_of("preamble") for token in words):
        return words[-1].kind == PERSON
    if words[0].text in hearing.words_of("condition") and not has_any(hearing.tokens, frozenset({",", "?"})):
        return True
    could_be = last.chance >= WORTH_A_GUESS and last.tool.effect is not Effect.READS
    amounts = [t for name, said in last.evidence.items() if last.tool.arguments[name].required for t in said]
    trails_off = words[-1].text in hearing.words_of("trailing") or (words[-1].kind == NUMBER and words[-1] in amounts)
    # Anything longer, or with a strange word in it, was more likely misheard than broken off.
    is_fragment = len(words) <= MAX_FRAGMENT_WORDS and all(
        word.senses or word.text in hearing.knows.models.english for word in words
    )
    lacks_something = could_be and is_fragment and not (last.complete or reading.proposed)
    return lacks_something or (trails_off and (could_be or len(words) < 4))
