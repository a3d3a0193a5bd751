"""One hearing to one reading: an answer, a follow-up, a command, narration, or just talk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablehand.assistant.listener import answers, clauses, followups, labels, narration, verdicts
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import RULES_QUESTION, fill
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import NUMBER, PERSON, has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.registry import Effect

SURE_ACT = 0.5
SURE_ACT_OVERHEARD = 0.7
SURE_CHATTER = 0.7
SURE_CHATTER_TYPED = 0.9
IS_STORY = 0.4
WORTH_A_GUESS = 0.12
MAX_WORDS_TO_GUESS_AT = 8
WORTH_LOOKING_UP = 0.03
MIN_STORY_WORDS = 3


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
            return reading
    reading = _on_its_own(parse)
    return replace(reading, unfinished=_is_unfinished(parse, reading))


def _best_parse(hearings: Sequence[Hearing]) -> Parse:
    """Names guessed from their sound count only where they fill a gap in what was already a command."""
    first = Parse(hearings[0], clauses.commands(hearings[0]))
    gaps = {(draft.tool.name, name) for draft in first.drafts for name in _gaps(first.hearing, draft)}
    is_brief = len(first.hearing.words) <= MAX_WORDS_TO_GUESS_AT
    if (
        len(hearings) == 1
        or (first.is_command and not gaps)
        or not (is_brief or first.drafts[0].chance >= WORTH_A_GUESS)
    ):
        return first
    second = Parse(hearings[1], clauses.commands(hearings[1]))
    filled = {
        (d.tool.name, name) for d in second.drafts for name, said in d.evidence.items() if any(t.guessed for t in said)
    }
    respelt = any(token.guessed and not token.senses for token in second.hearing.tokens)
    is_better = (filled and filled <= gaps and first.drafts[0].chance >= WORTH_A_GUESS) or (
        is_brief and respelt and not first.is_command
    )
    return second if is_better and second.is_command and second.drafts[0].chance >= verdicts.OVERHEARD_SURE else first


def _gaps(hearing: Hearing, draft: Draft) -> set[str]:
    """Arguments that are missing, unclear, or filled only by assuming or by a stranger's name."""
    unsaid = {
        name for name in draft.args if not draft.evidence.get(name) and name in hearing.words_of("people_argument")
    }
    if SUBJECT in draft.tool.arguments and not any(token.is_mention for token in draft.evidence.get(SUBJECT, ())):
        is_pronoun = SUBJECT in draft.evidence and draft.subjects
        unsaid |= set() if is_pronoun else {SUBJECT}
    return unsaid | set(draft.missing) | ({draft.doubt.argument} if draft.doubt else set())


def _act(hearing: Hearing) -> str:
    act, chance = next(iter(hearing.chances(hearing.knows.models.act, hearing.tokens).items()))
    return act if chance >= (SURE_ACT_OVERHEARD if hearing.utterance.overheard else SURE_ACT) else labels.FRESH


def _on_its_own(parse: Parse) -> Reading:
    hearing, drafts = parse.hearing, parse.drafts
    chances = hearing.chances(hearing.knows.models.intent, hearing.tokens)
    fiction, story = chances.get(labels.NARRATION, 0), chances.get(labels.STORY, 0)
    first = drafts[0]
    if first.tool.name == hearing.knows.wording.narration_tool and first.lacks_detail and fiction > 0.1:
        fiction += first.chance
    if not parse.is_command and (fiction > first.chance or not first.complete):
        if call := narration.proposal(hearing, fiction):
            return Reading(proposed=(call,), story=hearing.knows.game.solo)
    if reading := verdicts.judge(hearing, drafts):
        return reading
    utterance = hearing.utterance
    if not (utterance.overheard or hearing.knows.has_model) and chances[RULES_QUESTION] >= WORTH_LOOKING_UP:
        if _is_question(hearing):  # with no model to turn to, the book is the best guess
            return Reading(tuple(fill(hearing, RULES_QUESTION, 1, hearing.tokens).calls))
    if story + fiction >= IS_STORY and len(hearing.words) >= MIN_STORY_WORDS and not utterance.overheard:
        return Reading(story=hearing.knows.game.solo)
    talk = chances[labels.CHATTER] + (story if utterance.overheard else 0)
    is_sure = talk >= (SURE_CHATTER if utterance.overheard or utterance.spoken else SURE_CHATTER_TYPED)
    return Reading(chatter=is_sure and first.chance < verdicts.NEARLY_SURE)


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
    trails_off = words[-1].text in hearing.words_of("trailing") or (
        words[-1].kind == NUMBER and "harm" in last.evidence
    )
    return (could_be and not last.complete and not reading.proposed) or (trails_off and (could_be or len(words) < 4))


def _is_question(hearing: Hearing) -> bool:
    return has_any(hearing.tokens, frozenset("?")) or hearing.tokens[0].text in hearing.words_of("opens_question")
