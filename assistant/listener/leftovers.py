"""A change runs only if its arguments account for what was said. Anything left over may be a detail, misheard."""

from collections.abc import Sequence

from tablehand.assistant.listener import strangers
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, DIE_SIDES, has_real_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.quantities import SIGNS
from tablehand.assistant.listener.slots import Style, spoken_arguments
from tablehand.assistant.listener.tokens import (
    EDGES,
    HOURS,
    LEAST_ASIDE_WORDS,
    NUMBER,
    Token,
    Tokens,
    clause_around,
    has_any,
    has_phrase,
    kind_at,
    text_at,
)
from tablehand.tools.registry import Effect

BEYOND_THE_SCALE = 4
LARGEST_USUAL_BONUS = 5
COULD_BE_DETAIL, SURELY_NO_DETAIL = -1.0, -3.0  # in log odds
SHARES = frozenset({"half", "halved", "quarter", "doubled"})


def has_leftovers(hearing: Hearing, draft: Draft, drafts: Sequence[Draft]) -> bool:
    """`drafts` are all that the utterance holds."""
    if draft.tool.effect is not Effect.CHANGES:
        return False
    if not hearing.words_of("prose_argument").isdisjoint(draft.args):
        return _number_after_prose(draft) or _says_nothing(hearing, draft)
    used = [token for other in drafts for token in (other.used if other is draft else (*other.used, *other.tokens))]
    used += [t for t in hearing.tokens if len(drafts) > 1 and t.kind == NUMBER and _counts_them(hearing, t, drafts)]
    return any(check(hearing, draft, used) for check in CHECKS)


def _number_after_prose(draft: Draft) -> bool:
    """Prose may hold anything, but the ", five harp" that ends a threat was its harm."""
    words = [index for index, token in enumerate(draft.tokens) if token.is_word]
    ending = clause_around(draft.tokens, words[-1])
    return "harm" in draft.tool.arguments.keys() - draft.args.keys() and len(ending) <= 2 and ending[0].kind == NUMBER


def _says_nothing(hearing: Hearing, draft: Draft) -> bool:
    """Across the table, "note, okay, seventeen" was "nope"."""
    said = [token for name in hearing.words_of("prose_argument") for token in draft.evidence.get(name, ())]
    small = hearing.words_of("function") | hearing.words_of("preamble")
    is_empty = all(token.kind == NUMBER or token.text in small for token in said if token.is_word)
    is_only_a_roll = len(said) == 1 and has_any(said, hearing.words_of("test"))  # "roll note us" was Notice
    return is_only_a_roll or (hearing.utterance.overheard and bool(said) and is_empty)


def _counts_them(hearing: Hearing, number: Token, drafts: Sequence[Draft]) -> bool:
    """The "two" of "add two NPCs, Rook and Juno"."""
    following = text_at(hearing.tokens, hearing.tokens.index(number) + 1)
    return bool(number.value == len(drafts)) and following not in hearing.words_of("unit") | EDGES


def _loose_number(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """One that counts nothing in the story, as the "two" of "past two guards" does."""
    tokens = hearing.tokens
    if not (spoken_arguments(draft.tool, hearing.knows.wording)[Style.NUMBER] or HOURS in draft.args):
        return False
    if any(t.kind == NUMBER and t not in used and _is_in_a_sum(tokens, i) for i, t in enumerate(tokens)):
        return True
    said = [*draft.args.values(), sum(draft.args.get(DICE, ()))]
    plain = (hearing.words_of("function") | hearing.words_of("unit") | EDGES | {"before", "without"}) - {"of", "more"}
    has_story = "count" not in draft.tool.arguments
    terms = [token for token in draft.used if token.kind in hearing.knows.wording.book_kinds]

    def is_loose(index: int) -> bool:
        clause, odds = clause_around(tokens, index), _odds_of_detail(hearing, draft, tokens[index])
        if odds is not None and odds > COULD_BE_DETAIL:
            return True
        if tokens[index].value == 1 and kind_at(tokens, index + 1) in hearing.knows.wording.book_kinds:
            return False  # "one Ghost Entry, please"
        if text_at(tokens, index - 1) == "or" or len(clause) <= 2:
            return True
        is_aside = len(clause) >= LEAST_ASIDE_WORDS and not any(token in used for token in clause if token.is_mention)
        could_be_garbled = hearing.utterance.spoken and any(token.start < tokens[index].start for token in terms)
        if (
            odds is not None
            and odds < SURELY_NO_DETAIL
            and (is_aside or tokens[index].value == 1)
            and not could_be_garbled
        ):
            return False
        return text_at(tokens, index + 1) in plain or kind_at(tokens, index + 1) == NUMBER or not has_story

    return any(
        is_loose(index)
        for index, token in hearing.spare(draft, used)
        if token.kind == NUMBER and token.value not in said and text_at(tokens, index - 1) != "round"
    )


def _odds_of_detail(hearing: Hearing, draft: Draft, number: Token) -> float | None:
    arguments = spoken_arguments(draft.tool, hearing.knows.wording)[Style.NUMBER]
    odds = [hearing.role_in_context(argument.name, number, draft.tokens) for argument in arguments]
    return max((each for each in odds if each is not None), default=None)


def _is_in_a_sum(tokens: Tokens, index: int) -> bool:
    return text_at(tokens, index - 1) in SIGNS or text_at(tokens, index + 1) in SIGNS


def _promised_detail(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """As in "against" or "with a penalty of", where no number came of it."""
    tokens, promises = hearing.tokens, hearing.knows.wording.promises
    given = {*draft.args, *([DICE] if has_real_dice(draft.args) else [])}
    words = frozenset().union(*(promises.get(name, ()) for name in draft.tool.arguments.keys() - given))
    waiving = hearing.words_of("negation") | {"before", "same"}
    for index, token in hearing.spare(draft, used):
        after = text_at(tokens, index + 1)
        is_thing = after in hearing.words_of("article") and (
            after not in ("a", "an") or text_at(tokens, index + 3) not in EDGES
        )
        kind = kind_at(tokens, index + 1)
        is_stray_term = kind in hearing.knows.wording.book_kinds and tokens[index + 1] not in used
        has_object = is_thing or (kind and not is_stray_term and after != "mine")
        is_promise = f"{token.text}_{after}" in words or (token.text in words and not has_object)
        if is_promise and not has_any(tokens[max(index - 2, 0) : index], waiving):
            return True
    return False


def _unlikely_number(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """Thirteen is easily heard as thirty."""
    for name, value in draft.args.items():
        if scale := hearing.knows.wording.scales.get(name):
            usual = getattr(hearing.state.settings, scale.setting).values()
            if not min(usual) - BEYOND_THE_SCALE <= value <= max(usual) + BEYOND_THE_SCALE:
                return True
        elif draft.tool.arguments[name].item.get("minimum", 0) < 0 and abs(value) > LARGEST_USUAL_BONUS:
            return True
    return False


def _partial_number(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """The total of "a five and a sink" is only one die, and neither "half of five" nor "up to five" is five."""
    tokens = hearing.tokens
    for total in draft.evidence.get(DICE_TOTAL, ()):
        index = tokens.index(total)
        before = text_at(tokens, index - 1 - (text_at(tokens, index - 1) == "a"))
        if total.senses[NUMBER][0] <= DIE_SIDES and "and" in (before, text_at(tokens, index + 1)):
            return True
    for index, token in hearing.spare(draft, used):
        is_share = token.text in SHARES and (
            text_at(tokens, index - 1) == "a" or text_at(tokens, index + 1) in EDGES | {"of"}
        )
        is_repeat = token.text == "times" and kind_at(tokens, index - 1) == NUMBER and tokens[index - 1] not in used
        if (is_share or is_repeat) and draft.args.keys() & {"harm", HOURS}:
            return True
    amounts = [token for name, said in draft.evidence.items() if draft.tool.arguments[name].required for token in said]
    is_amount = SUBJECT in draft.tool.arguments and "value" not in draft.args
    return is_amount and any(
        t.kind == NUMBER and text_at(tokens, tokens.index(t) - 1) == "to" for t in amounts if t in tokens
    )


def _unfinished_repair(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """After "to Rook, sorry, no, to...", something was meant to be different, and it was not caught."""
    first = min((token.start for token in draft.used), default=None)
    later = [token for token in hearing.tokens if token.is_word and first is not None and token.start > first]
    return has_phrase(later, hearing.knows.wording.spelt_phrases["repairing"])


def _names_its_opposite(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """The harm of "Rook can't heal, two harm" may well be "can heal two harm"."""
    opposite = hearing.knows.wording.tool(draft.tool.name).opposite
    return any(token.text == opposite and token in draft.tokens for _, token in hearing.spare(draft, used))


CHECKS = (
    _loose_number,
    _promised_detail,
    _unlikely_number,
    _partial_number,
    _unfinished_repair,
    _names_its_opposite,
    *strangers.CHECKS,
)
