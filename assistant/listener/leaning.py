"""Turns of phrase that lean on the last step so plainly that no model need be asked."""

from collections.abc import Sequence

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.answers import is_short
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.revising import revision
from tablehand.assistant.listener.roles import is_denied
from tablehand.assistant.listener.splitting import has_hedge
from tablehand.assistant.listener.tokens import NUMBER, PERSON, has_any, text_at
from tablehand.tools.calls import Call

LEAST_CHANCE_OF_MORE = 0.3
OPENING_TOKENS = 3


def plain_act(hearing: Hearing, drafts: Sequence[Draft], command: Draft | None) -> str | None:
    if not hearing.last_calls or len(drafts) > 1 or _is_in_doubt(hearing):
        return None
    last, tokens = hearing.last_calls[-1], hearing.tokens
    if command and command.tool.name != last.tool:
        return None
    if is_short(hearing) and (hearing.has_phrase("amending") or (not command and _denies_a_value(hearing, last))):
        return labels.CORRECTION
    if command or has_any(tokens, hearing.words_of("negation")):
        return None
    is_cued = has_any(tokens, hearing.knows.wording.tool(last.tool).cues)
    names_another = any(token.kind == PERSON and token.value not in hearing.last_subjects for token in tokens)
    if is_cued and names_another and hearing.has_phrase("sharing"):
        return labels.SAME
    is_alike = drafts[0].tool.name == last.tool and drafts[0].chance >= LEAST_CHANCE_OF_MORE
    return labels.MORE if is_alike and _counts_more(hearing) else None


def given_back(hearing: Hearing, command: Draft | None) -> Draft | None:
    """As in "let her have two of those back", straight after a hit."""
    calls = hearing.last_calls
    opposite = hearing.knows.wording.tool(calls[-1].tool).opposite if calls else ""
    if not (opposite and _is_refund(hearing)) or (command and command.tool.name != opposite):
        return None
    draft = revision(hearing, Call(opposite, {}))
    draft.subjects = draft.subjects or [call.args[SUBJECT] for call in calls if call.tool == calls[-1].tool]
    return draft if draft.complete else None


def only_seems_to_repeat(hearing: Hearing) -> bool:
    """As in "if she stays she takes it too", "two more and he is down", "Rook saw it too"."""
    tokens = hearing.tokens
    texts = [token.text for token in tokens]
    if hearing.has_phrase("bygone"):
        return True
    if has_any(tokens[:OPENING_TOKENS], hearing.words_of("condition")) or texts[1:3] == ["more", "and"]:
        return True
    tool = hearing.knows.wording.tool(hearing.last_calls[-1].tool if hearing.last_calls else "")
    fitting = (tool.cues - tool.not_subject_before).union(*map(hearing.words_of, ("function", "giving", "wishing")))
    return bool(tool.cues) and any(
        token.kind == PERSON
        and text_at(tokens, index + 2) in ("it", "that")
        and tokens[index + 1].is_word
        and tokens[index + 1].text not in fitting
        for index, token in enumerate(tokens)
    )


def _is_refund(hearing: Hearing) -> bool:
    """A word for giving, a number and then "back", among nothing but names and small words."""
    tokens, giving = hearing.tokens, hearing.words_of("giving")
    small = giving.union(*map(hearing.words_of, ("function", "unit", "in_answer")), {"back"})
    small -= hearing.words_of("negation") | {"at", "in"}
    numbers = [index for index, token in enumerate(tokens) if token.kind == NUMBER]
    is_plain = all(token.is_mention or not token.is_word or token.text in small for token in tokens)
    is_ordered = len(numbers) == 1 and has_any(tokens[numbers[0] :], frozenset({"back"}))
    return is_plain and is_ordered and has_any(tokens, giving) and not _is_in_doubt(hearing)


def _is_in_doubt(hearing: Hearing) -> bool:
    return has_hedge(hearing, hearing.tokens) or has_any(hearing.tokens, frozenset({"?", "'ll", "will"}))


def _denies_a_value(hearing: Hearing, last: Call) -> bool:
    """As in "ongoing rather than forward", where the call had the second."""
    tokens = hearing.tokens
    return any(
        token.is_mention
        and is_denied(hearing, tokens, index)
        and token.value in last.args.values()
        and any(other.kind == token.kind and other.value != token.value for other in tokens)
        for index, token in enumerate(tokens)
    )


def _counts_more(hearing: Hearing) -> bool:
    """As in "three more" or "another three", but not "three more guards"."""
    tokens, plain = hearing.tokens, hearing.words_of("function") | hearing.words_of("unit") | {"", ".", ",", "!"}
    return any(
        (text_at(tokens, index + 1) == "more" and text_at(tokens, index + 2) in plain)
        or (text_at(tokens, index - 1) == "another" and text_at(tokens, index + 1) in plain)
        for index, token in enumerate(tokens)
        if token.kind == NUMBER
    )
