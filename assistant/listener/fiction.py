"""A lone player has no one to chat to: what they type, unless it is a plain instruction, belongs in the journal."""

from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.drafts import Draft
from tablehand.assistant.listener.filling import RULES_QUESTION
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.signs import is_cued, is_specific
from tablehand.assistant.listener.tokens import FULL_STOPS, PERSON, has_any
from tablehand.assistant.messages import Reading

MIN_SENTENCE_WORDS = 4
MIN_PROSE_WORDS = 7
MIN_COLOUR_WORDS = 2
OPENING_TOKENS = 3
MOSTLY_TALK = 0.5
TALK = (labels.CHATTER, labels.STORY, labels.NARRATION)


def kept(hearing: Hearing, drafts: Sequence[Draft], reading: Reading) -> Reading:
    """The reading, marked as story if it is any."""
    if not hearing.knows.game.solo or hearing.utterance.overheard or hearing.utterance.spoken or reading.story:
        return reading
    tools = [call.tool for call in (*reading.calls, *reading.proposed)]
    if tools == [RULES_QUESTION]:
        return reading if _could_ask_the_book(hearing, drafts[0]) else Reading(story=True)
    if not (tools or reading.question):
        return Reading(story=True) if _is_statement(hearing) or _is_dialogue(hearing) else reading
    is_guess = not reading.calls and _is_told(hearing)
    return replace(reading, story=is_guess or _is_dialogue(hearing) or _has_prose(hearing, drafts))


def _size(hearing: Hearing) -> int:
    return sum(word.is_word for word in hearing.words)


def _is_statement(hearing: Hearing) -> bool:
    chances = hearing.chances(hearing.knows.models.intent, hearing.tokens)
    first, size, is_closed = hearing.tokens[0], _size(hearing), hearing.tokens[-1].text == "."
    if hearing.is_question and not is_closed:
        return False
    has_subject = first.kind == PERSON or first.text in hearing.words_of("subject") | {"the"}
    is_prose = size >= MIN_PROSE_WORDS or (is_closed and has_subject and size > 1)
    is_talk = size >= MIN_SENTENCE_WORDS and sum(chances[label] for label in TALK) >= MOSTLY_TALK
    return is_talk or (is_prose and not has_any(hearing.tokens, hearing.words_of("keyword")))


def _is_dialogue(hearing: Hearing) -> bool:
    tokens = hearing.tokens
    return tokens[0].text == '"' or (has_any(tokens, frozenset('"')) and has_any(tokens, hearing.words_of("speech")))


def _is_told(hearing: Hearing) -> bool:
    is_about_someone = hearing.tokens[0].text in ("i", "she", "he") and _size(hearing) >= MIN_SENTENCE_WORDS
    return is_about_someone and not has_any(hearing.tokens, hearing.words_of("test") | hearing.words_of("keyword"))


def _could_ask_the_book(hearing: Hearing, draft: Draft) -> bool:
    asks = hearing.words_of("asking") | hearing.words_of("show") | {"explain", "look", "about"}
    is_asked = hearing.is_question or has_any(hearing.tokens, asks) or _size(hearing) < MIN_PROSE_WORDS
    return (is_asked or is_cued(hearing, draft) or is_specific(hearing, draft)) and hearing.tokens[0].text != '"'


def _has_prose(hearing: Hearing, drafts: Sequence[Draft]) -> bool:
    """Beside its command, or as the very words of one: "It takes two hours to cross town in the rain"."""
    tokens, wording = hearing.tokens, hearing.knows.wording
    orders = hearing.words_of("record") | hearing.words_of("bookkeeping") | {"please"}
    is_narrated = wording.tool(drafts[0].tool.name).narrated and not has_any(tokens[:OPENING_TOKENS], orders)
    explained = [token for draft in drafts for token in (draft.used if is_narrated else draft.tokens)]
    plain = hearing.words_of("function").union(*map(hearing.words_of, ("hurt", "keyword", "preamble", "joiner")))
    plain = plain.union(*(wording.tool(draft.tool.name).cues for draft in drafts))
    colour = [token for token in tokens if token.is_word and token not in explained and token.text not in plain]
    if is_narrated and colour and has_any(tokens[:-1], FULL_STOPS):
        return True
    return _size(hearing) >= MIN_PROSE_WORDS and len(colour) >= MIN_COLOUR_WORDS
