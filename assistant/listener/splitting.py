"""Several commands in one breath."""

from collections.abc import Iterator, Sequence
from math import prod

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DIE_SIDES, RULES_QUESTION, fill, has_real_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.intents import likeliest_tool
from tablehand.assistant.listener.rosters import one_for_each_name
from tablehand.assistant.listener.signs import is_asked_for, is_cued
from tablehand.assistant.listener.slots import PEOPLE_SLOTS
from tablehand.assistant.listener.tokens import (
    EXPRESSION,
    FULL_STOPS,
    GROUP,
    HOURS,
    NUMBER,
    PERSON,
    Token,
    Tokens,
    clause_around,
    has_any,
    text_at,
)
from tablehand.tools.registry import Effect

MAX_CLAUSE_TOKENS = 48
CERTAIN = 0.97
MAX_CUTS = 12
MAX_PHRASE_TOKENS = 5
MAX_SECOND_LOOK_TOKENS = 12
STANDS_ALONE = 0.45
STANDS_UNCUED = 0.9
STILL_STANDS = 0.4
STANDS_AFTER_TEXT = 0.85
WORTH_A_LOOK = 0.5
SURE = 0.8
SURELY_ONE, SURELY_SEVERAL = 0.1, 0.7
UNHEARD_OF = 0.005
HEDGES = ("condition", "unreal", "memory", "speech", "home", "food")


def in_a_row(hearing: Hearing, tokens: Tokens) -> list[Draft]:
    """The commands that these words are, or else the one that they come nearest to being."""
    chances = hearing.chances(hearing.knows.models.intent, tokens)
    whole = fill(hearing, *likeliest_tool(hearing, tokens), tokens)
    talk = sum(chances[label] for label in (labels.CHATTER, RULES_QUESTION, labels.NARRATION))
    takes_lists = any(argument.many and argument.required for argument in whole.tool.arguments.values())
    if len(tokens) > MAX_CLAUSE_TOKENS or (takes_lists and whole.chance > WORTH_A_LOOK):
        return [whole]
    if talk > CERTAIN or (talk > WORTH_A_LOOK and has_hedge(hearing, tokens)):
        return [whole]
    impression = hearing.impression(tokens)
    several = impression.chance_of_several if impression else WORTH_A_LOOK
    row = _Splitter(hearing, tokens, quick=several < SURELY_SEVERAL).best(0, None)
    is_list = all(draft.tool is row[0].tool and _is_bare(hearing, draft.tokens, tokens) for draft in row[1:])
    is_unheard_of = whole.chance > CERTAIN and any(chances.get(draft.tool.name, 0) < UNHEARD_OF for draft in row)
    leads_into_prose = len(row) > 1 and row[0].tool is not whole.tool and _holds_prose(hearing, whole)
    is_one = several < (WORTH_A_LOOK if is_unheard_of else SURELY_ONE) and not (is_list or leads_into_prose)
    if len(row) < 2 or is_one or (whole.chance > SURE and _loses_something(hearing, whole, row)):
        return one_for_each_name(hearing, whole)
    # The quick look went by the words alone. Meaning may still veto a clause.
    for draft in row:
        if not _is_bare(hearing, draft.tokens, tokens):
            label, chance = likeliest_tool(hearing, draft.tokens)
            if label.split()[0] != draft.tool.name or chance < STILL_STANDS:
                return [whole]
            draft.chance = max(chance, min(1 - talk, STANDS_UNCUED))
    return row


def _loses_something(hearing: Hearing, whole: Draft, row: Sequence[Draft]) -> bool:
    """Whether the parts leave out the tool, the dice or a number that the whole plainly has."""
    own = [draft for draft in row if draft.tool is whole.tool]
    if not own or (has_real_dice(whole.args) and not any(has_real_dice(draft.args) for draft in own)):
        return True
    if any(d.chance < WORTH_A_LOOK and d.used and all(token in whole.used for token in d.used) for d in row):
        return True  # a doubtful part is only details of the whole
    if _holds_prose(hearing, whole):  # the harm that a soft move threatens is not dealt
        numbers = [said[0] for name, said in whole.evidence.items() if isinstance(whole.args.get(name), int) and said]
        return whole.chance > CERTAIN and any(all(token not in draft.used for draft in own) for token in numbers)
    kept = [token for draft in row if draft.tool.effect is not Effect.READS for token in draft.used]
    return any(token.kind == NUMBER and token not in kept for token in whole.used)


class _Splitter:
    def __init__(self, hearing: Hearing, tokens: Tokens, *, quick: bool) -> None:
        self._hearing = hearing
        self._quick = quick
        self._tokens = tokens
        self._cuts = list(cuts_in(hearing, tokens))[:MAX_CUTS]
        self._drafts: dict[tuple[int, int, str], Draft | None] = {}
        self._rows: dict[tuple[int, int], list[Draft]] = {}

    def best(self, start: int, before: Draft | None) -> list[Draft]:
        """The most commands that the tokens from here on can be, each standing on its own."""
        if (start, id(before)) not in self._rows:
            self._rows[start, id(before)] = max(self._candidates(start, before), key=_merit, default=[])
        return self._rows[start, id(before)]

    def _candidates(self, start: int, before: Draft | None) -> Iterator[list[Draft]]:
        for end, following in (*self._cuts, (len(self._tokens), 0)) if self._cuts else ():
            draft = self._draft(start, end, before) if end > start else None
            if draft is None or (before and not _are_separate(self._hearing, before, draft, self._joint(start))):
                continue
            if not following:
                yield [draft]
            elif rest := self.best(following, draft):
                yield [draft, *rest]

    def _joint(self, start: int) -> Tokens:
        return next(self._tokens[end:following] for end, following in self._cuts if following == start)

    def _draft(self, start: int, end: int, before: Draft | None) -> Draft | None:
        hearing, tokens = self._hearing, self._tokens[start:end]
        echoes = before if before and _mirrors(hearing, before, tokens) else None
        key = (start, end, echoes.tool.name if echoes else "")
        if key not in self._drafts:
            self._drafts[key] = _like(hearing, echoes, tokens) if echoes else self._standing(tokens)
        return self._drafts[key]

    def _standing(self, tokens: Tokens) -> Draft | None:
        draft = standing(self._hearing, tokens, STANDS_ALONE)
        if self._quick or len(tokens) > MAX_SECOND_LOOK_TOKENS or (draft and draft.chance >= SURE):
            return draft
        return standing(self._hearing, tokens, WORTH_A_LOOK, quick=False)


def _merit(row: Sequence[Draft]) -> tuple[int, int, float]:
    return len(row), sum(len(draft.evidence) for draft in row), prod(draft.chance for draft in row)


def standing(hearing: Hearing, tokens: Tokens, least: float, *, quick: bool = True) -> Draft | None:
    """A piece of an utterance is a command only if it has all its details, and a name or a word that says so."""
    label, chance = likeliest_tool(hearing, tokens, quick=quick)
    if chance < least or label == RULES_QUESTION:
        return None
    draft = fill(hearing, label, chance, tokens)
    if (
        chance < STANDS_UNCUED
        and any(t.kind in hearing.knows.wording.book_kinds and _could_be_plain_word(t) for t in draft.used)
        and not has_any(tokens, hearing.words_of("test") | hearing.words_of("switch"))
    ):
        return None
    is_muddled = draft.doubt is not None and bool(draft.doubt.question) and not draft.doubt.choices
    is_named = any(token.is_mention for token in draft.used)
    if draft.tool.effect is Effect.CHANGES:
        is_terse = is_named and _is_bare(hearing, tokens, ()) and _is_one_phrase(tokens)
        is_marked = is_asked_for(hearing, draft) or is_terse
    else:
        is_marked = is_named or is_cued(hearing, draft) or chance >= STANDS_UNCUED
    return draft if is_marked and not (draft.lacks_detail or is_muddled) else None


def _is_one_phrase(tokens: Tokens) -> bool:
    """Saying "five to the mech" is, but a number that stands alone, or has no one to go to, could be anything."""
    numbers = [index for index, token in enumerate(tokens) if token.kind == NUMBER]
    return all(any(token.kind in (PERSON, GROUP) for token in clause_around(tokens, index)) for index in numbers)


def _could_be_plain_word(term: Token) -> bool:
    """Ordinary English, or one word that is not the term's own, as "Fiat" is not Fight."""
    return term.everyday or (" " not in term.text and term.text not in str(term.value).lower())


def cuts_in(hearing: Hearing, tokens: Tokens) -> Iterator[tuple[int, int]]:
    """Where a clause may end, and where the next would start."""
    index, joiners = 1, hearing.words_of("joiner")
    while index < len(tokens):
        end = index
        while index < len(tokens) and (tokens[index].text in joiners or not tokens[index].is_word):
            if tokens[index].text == "plus" and index + 1 < len(tokens) and tokens[index + 1].kind == NUMBER:
                break
            if (
                tokens[index].text == "next"
                and index > end
                and text_at(tokens, index + 1) in hearing.words_of("keyword")
            ):
                break
            index += 1
        if index < len(tokens):
            previous = tokens[end - 1]
            runs_on = tokens[index].kind == PERSON and (
                previous.is_mention or previous.text in hearing.words_of("unit")
            )
            if index > end or (
                runs_on and previous.kind != PERSON and text_at(tokens, index + 1) not in ("", "and", "then")
            ):
                yield end + (tokens[end].text == "?"), index
        index += 1


def _is_bare(hearing: Hearing, tokens: Tokens, beside: Tokens) -> bool:
    plain = hearing.words_of("function") | hearing.words_of("in_ellipsis")
    others = {token.text for token in beside if token not in tokens}
    return all(token.is_mention or not token.is_word or token.text in plain or token.text in others for token in tokens)


def _mirrors(hearing: Hearing, before: Draft, tokens: Tokens) -> bool:
    """Whether it is the "Dee three" of "heal Ana two and Dee three", or the "Notice" of "roll Stealth and Notice"."""
    required = [name for name, argument in before.tool.arguments.items() if argument.required and name != SUBJECT]
    kinds = {token.kind for name in required for token in before.evidence.get(name, ())} - {""}
    kinds |= {NUMBER} if HOURS in kinds else set()
    said = {token.kind for token in tokens}
    has_own_subject = bool(said & {PERSON, GROUP}) or has_any(tokens, frozenset({"me"}))
    is_term = bool(said & kinds & {*hearing.knows.wording.book_kinds, *hearing.knows.wording.terms})
    return bool(said & kinds) and (has_own_subject or is_term) and _is_bare(hearing, tokens, before.tokens)


def _like(hearing: Hearing, before: Draft, tokens: Tokens) -> Draft | None:
    cues = hearing.knows.wording.tool(before.tool.name).label_cues
    own = [fixed for fixed, words in cues.items() if has_any(tokens, words)]
    draft = fill(hearing, " ".join([before.tool.name, *own[:1]]), before.chance, tokens)
    carried = [name for name in before.args if name in draft.missing or name not in before.evidence]
    if cues and has_any(tokens, frozenset({"on"})):  # "Overdrive off and Siege Mode on"
        carried = [name for name in carried if name in draft.missing]
    draft.args = {name: before.args[name] for name in carried} | draft.args
    return None if draft.lacks_detail else draft


def _are_separate(hearing: Hearing, left: Draft, right: Draft, joint: Tokens) -> bool:
    wording = hearing.knows.wording
    same_subject = not (left.subjects and right.subjects) or left.subjects == right.subjects
    is_joined = any(token.is_word or token.text in FULL_STOPS for token in joint)
    is_later = has_any(joint, frozenset({"then", "also"})) or has_any(right.tokens, hearing.words_of("again"))
    if left.tool is right.tool:
        changed = [name for name, value in right.args.items() if left.args.get(name, value) != value]
        is_new = any(
            isinstance(right.args[name], str) and (is_joined or right.tool.arguments[name].slot) for name in changed
        )
        is_new = is_new and not (_holds_prose(hearing, left) and not is_cued(hearing, right))
        return not same_subject or is_new or (is_later and bool(right.args) and "options" not in right.args)
    is_own_dice = (
        left.args.get(EXPRESSION) == f"{wording.dice}d{DIE_SIDES}" and right.tool.name == wording.narration_tool
    )
    if EXPRESSION in left.args and (is_own_dice or has_real_dice(right.args)) and not is_later:
        return False  # "my three dice make thirteen"
    if not (is_later or SUBJECT in right.evidence) and _only_goes_on(hearing, left, right):
        return False
    if right.tool.name == "set_spotlight" and not has_any(joint, FULL_STOPS):
        return False  # a last name in a list
    names_target = "target" in left.tool.arguments.keys() - left.args.keys() and has_any(
        right.tokens, hearing.words_of("recipient")
    )
    if names_target or (same_subject and (_could_hold(hearing, left, right) or _could_hold(hearing, right, left))):
        return False
    if same_subject and "modifier" in left.tool.arguments and _is_only_a_bonus(hearing, right):
        return False
    if wording.tool(right.tool.name).echo and same_subject and not is_later:
        return False  # "five harm, so she reboots" only says what the harm will do
    if wording.tool(right.tool.name).careful and has_any(joint, frozenset({"so"})):
        return False  # "so he can call the ship" is only the reason
    if wording.tool(left.tool.name).careful and not (is_joined or has_any(right.tokens, hearing.words_of("test"))):
        return False  # "a grappling hook, plus one to Athletics" only describes it
    if _holds_prose(hearing, left):
        is_whole = is_cued(hearing, right) and (
            SUBJECT in right.evidence
            or SUBJECT not in right.missing
            or not right.args.keys() & left.tool.arguments.keys()
        )
        return is_whole and (is_joined or right.tool.effect is Effect.READS) and right.chance >= STANDS_AFTER_TEXT
    return is_joined or right.chance >= STANDS_AFTER_TEXT


def _only_goes_on(hearing: Hearing, left: Draft, right: Draft) -> bool:
    """As in "time check, on contemplation"."""
    is_phrase = (
        right.tokens[0].text in hearing.words_of("aiming") | {"for", "with"} and len(right.tokens) <= MAX_PHRASE_TOKENS
    )
    return is_phrase and left.tool.effect is Effect.READS


def _is_only_a_bonus(hearing: Hearing, draft: Draft) -> bool:
    """After a roll, "take two off" is no harm."""
    is_signed = has_any(
        draft.tokens, hearing.words_of("raising") | hearing.words_of("lessening") - hearing.words_of("hurt")
    )
    kinds = {token.kind for token in draft.tokens if token.is_mention}
    return is_signed and kinds == {NUMBER} and not has_any(draft.tokens, hearing.words_of("unit") | {"clock"})


def _holds_prose(hearing: Hearing, draft: Draft) -> bool:
    """A note or a title may have anything in it."""
    prose = hearing.words_of("prose_argument") & draft.tool.arguments.keys()
    return bool(prose) and draft.tool.name != hearing.knows.wording.narration_tool


def _could_hold(hearing: Hearing, host: Draft, guest: Draft) -> bool:
    """Saying "Into the capsule, twelve hours" is one command, though "twelve hours" could be another."""
    said = set(guest.evidence) - {SUBJECT}
    has_own_subject = SUBJECT in guest.evidence and SUBJECT not in host.tool.arguments
    room = set(host.tool.arguments) - set(host.args) - hearing.knows.wording.tool(host.tool.name).unspoken
    slots = {host.tool.arguments[name].slot for name in room} - set(PEOPLE_SLOTS)
    fits = all(name in room or any(slots & set(token.senses) for token in guest.evidence[name]) for name in said)
    return bool(said) and fits and not has_own_subject


def has_hedge(hearing: Hearing, tokens: Tokens) -> bool:
    return any(token.text == '"' for token in tokens) or any(has_any(tokens, hearing.words_of(name)) for name in HEDGES)
