"""Finding the commands in an utterance: all of it, several in a row, or one inside a long description."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import prod

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import RULES_QUESTION, fill
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.people import assume_subject
from tablehand.assistant.listener.revising import OWN_TO_ONE_ROLL
from tablehand.assistant.listener.slots import Style, spoken_arguments
from tablehand.assistant.listener.tokens import FULL_STOPS, GROUP, HOURS, NUMBER, PERSON, Tokens, has_any
from tablehand.assistant.listener.verdicts import is_cued, is_specific
from tablehand.tools.registry import Effect, Tool

MAX_CLAUSE_TOKENS = 48
SURELY_TALK = 0.97
MAX_RIVALS = 4
POOR_FIT = 0.25
MAX_CUTS = 12
MAX_EXCERPTS = 24
STANDS_ALONE = 0.45
STILL_STANDS = 0.4
STANDS_AFTER_TEXT = 0.85
WORTH_A_LOOK = 0.5
EXCERPT_DISCOUNT = 0.93
SURE = 0.8
SURE_IF_VAGUE = 0.95
MIN_WORDS_SET_ASIDE = 4
HEDGES = ("condition", "unreal", "memory", "speech", "home", "food")


def likeliest_tool(hearing: Hearing, tokens: Tokens, *, quick: bool = False) -> tuple[str, float]:
    """Its label and its chance. A tool that does not fit the game terms said gives way to one that does."""
    tools = hearing.knows.game.tools
    chances = hearing.chances(hearing.knows.models.intent, tokens, quick=quick)
    rivals = [(label, chance) for label, chance in chances.items() if label.split()[0] in tools][:MAX_RIVALS]
    weights = {label: chance * _fit(hearing, tools[label.split()[0]], tokens) for label, chance in rivals}
    best = max(weights, key=weights.__getitem__)
    share = sum(weight for label, weight in weights.items() if label.split()[0] == best.split()[0])
    return best, sum(chance for _, chance in rivals) * share / (sum(weights.values()) or 1)


def _fit(hearing: Hearing, tool: Tool, tokens: Tokens) -> float:
    kinds = hearing.knows.wording.book_kinds
    taken = {argument.slot for argument in tool.arguments.values()}
    plain = [token for token in tokens if token.kind in kinds and not token.everyday]
    is_wasteful = plain and not any(taken & set(token.senses) for token in plain)
    said = {kind for token in tokens for kind in token.senses}
    said |= {name for kind in said for name in hearing.knows.wording.tool(tool.name).implies.get(kind, ())}
    is_lacking = any(a.required and a.slot in kinds and a.slot not in said for a in tool.arguments.values())
    is_exempt = tool.effect is Effect.READS or spoken_arguments(tool, hearing.knows.wording)[Style.TEXT]
    return POOR_FIT if is_lacking or (is_wasteful and not is_exempt) else 1


def commands(hearing: Hearing) -> list[Draft]:
    """At least one draft, however unlikely."""
    tokens = hearing.tokens
    whole = _in_a_row(hearing, tokens)
    is_long = len(tokens) > MAX_CLAUSE_TOKENS and not _takes_prose(hearing, whole[0])
    if is_long or min(draft.chance for draft in whole) < SURE or any(draft.lacks_detail for draft in whole):
        found = _excerpts(hearing)
        fiction = hearing.chances(hearing.knows.models.intent, tokens)[labels.NARRATION]
        found = [draft for draft in found if fiction < WORTH_A_LOOK or (is_specific(hearing, draft) and draft.args)]
        if found and (is_long or found[0].chance > whole[0].chance or whole[0].lacks_detail):
            whole = found
    for index, draft in enumerate(whole):
        later = [name for other in whole[index + 1 :] for name in other.subjects][:1]
        assume_subject(hearing, draft, whole[index - 1].subjects if index else [] if hearing.speaker else later)
        _recall(hearing, draft)
    return whole


def _recall(hearing: Hearing, draft: Draft) -> None:
    """ "Switch it off" and "same difficulty" take what they leave out from the last call of that tool."""
    records = [record for exchange in hearing.dialogue.exchanges for record in exchange.answer.calls if record.ok]
    earlier = next((r.call.args for r in reversed(records) if r.call.tool == draft.tool.name), None)
    if earlier is None or not hearing.follows_on:
        return
    if has_any(draft.tokens, frozenset({"it", "that", "them", "same", "again", "now", "back"})):
        left_out = [name for name in draft.missing if draft.tool.arguments[name].slot and name in earlier]
        draft.args |= {name: earlier[name] for name in left_out if name != SUBJECT}
        if SUBJECT in left_out and len(left_out) > 1 and not (draft.doubt and draft.doubt.question):
            draft.subjects, draft.doubt = [earlier[SUBJECT]], None
    if has_any(draft.tokens, frozenset({"same"})):
        draft.args = {n: v for n, v in earlier.items() if n not in (SUBJECT, *OWN_TO_ONE_ROLL)} | draft.args


def _in_a_row(hearing: Hearing, tokens: Tokens) -> list[Draft]:
    chances = hearing.chances(hearing.knows.models.intent, tokens)
    whole = fill(hearing, *likeliest_tool(hearing, tokens), tokens)
    is_talk = sum(chances.get(label, 0) for label in (labels.CHATTER, "lookup_rule", labels.NARRATION))
    is_list = (
        sum(argument.many and argument.required for argument in whole.tool.arguments.values())
        and whole.chance > WORTH_A_LOOK
    )
    if (
        len(tokens) > MAX_CLAUSE_TOKENS
        or is_list
        or is_talk > SURELY_TALK
        or (is_talk > WORTH_A_LOOK and _is_hedged(hearing, tokens))
    ):
        return [whole]
    row = _Splitter(hearing, tokens).best(0, None)
    if len(row) < 2:
        return [whole]
    # The quick look went by the words alone. Meaning may still veto a clause.
    for draft in row:
        if not _is_bare(hearing, draft.tokens, tokens):
            label, chance = likeliest_tool(hearing, draft.tokens)
            if label.split()[0] != draft.tool.name or chance < STILL_STANDS:
                return [whole]
            draft.chance = max(chance, min(1 - is_talk, SURE + 0.1))
    return row


class _Splitter:
    def __init__(self, hearing: Hearing, tokens: Tokens) -> None:
        self._hearing = hearing
        self._tokens = tokens
        self._cuts = list(_cuts(hearing, tokens))[:MAX_CUTS]
        self._drafts: dict[tuple[int, int, str], Draft | None] = {}
        self._rows: dict[tuple[int, int], list[Draft]] = {}

    def best(self, start: int, before: Draft | None) -> list[Draft]:
        """The most commands that the tokens from here on can be, each standing on its own."""
        if (start, id(before)) not in self._rows:
            rows = []
            for end, following in (*self._cuts, (len(self._tokens), 0)):
                if end > start and self._cuts and (draft := self._draft(start, end, before)):
                    if before is None or _are_separate(self._hearing, before, draft, self._joint(start)):
                        rest = self.best(following, draft) if following else []
                        rows += [[draft, *rest]] if rest or not following else []
            self._rows[start, id(before)] = max(rows, key=_merit, default=[])
        return self._rows[start, id(before)]

    def _joint(self, start: int) -> Tokens:
        return next(self._tokens[end:following] for end, following in self._cuts if following == start)

    def _draft(self, start: int, end: int, before: Draft | None) -> Draft | None:
        hearing, tokens = self._hearing, self._tokens[start:end]
        echoes = before if before and _mirrors(hearing, before, tokens) else None
        key = (start, end, echoes.tool.name if echoes else "")
        if key not in self._drafts:
            self._drafts[key] = _like(hearing, echoes, tokens) if echoes else _standing(hearing, tokens, STANDS_ALONE)
        return self._drafts[key]


def _merit(row: Sequence[Draft]) -> tuple[int, int, float]:
    return len(row), sum(len(draft.evidence) for draft in row), prod(draft.chance for draft in row)


def _standing(hearing: Hearing, tokens: Tokens, least: float) -> Draft | None:
    """A piece of an utterance is a command only if it has all its details, and a name or a word that says so."""
    label, chance = likeliest_tool(hearing, tokens, quick=True)
    if chance < least or label == RULES_QUESTION:
        return None
    draft = fill(hearing, label, chance, tokens)
    is_named = is_specific(hearing, draft) and not hearing.knows.wording.tool(draft.tool.name).careful
    return draft if not draft.lacks_detail and (is_named or is_cued(hearing, draft)) else None


def _cuts(hearing: Hearing, tokens: Tokens) -> Iterator[tuple[int, int]]:
    """Where a clause may end, and where the next would start."""
    index, joiners = 1, hearing.words_of("joiner")
    while index < len(tokens):
        end = index
        while index < len(tokens) and (tokens[index].text in joiners or not tokens[index].is_word):
            if tokens[index].text == "plus" and index + 1 < len(tokens) and tokens[index + 1].kind == NUMBER:
                break
            index += 1
        if index < len(tokens):
            previous = tokens[end - 1]
            runs_on = tokens[index].kind == PERSON and (
                previous.is_mention or previous.text in hearing.words_of("unit")
            )
            if index > end or (runs_on and previous.kind != PERSON and index + 1 < len(tokens)):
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
    draft = fill(hearing, before.tool.name, before.chance, tokens)
    unsaid = {
        name: value for name, value in before.args.items() if name not in before.evidence or name in draft.missing
    }
    draft.args = unsaid | draft.args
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
        return not same_subject or is_new or (is_later and bool(right.args) and "options" not in right.args)
    if same_subject and (_could_hold(left, right) or _could_hold(right, left)):
        return False
    if wording.tool(right.tool.name).echo and same_subject and not is_later:
        return False  # "five harm, so she reboots" only says what the harm will do
    if _holds_prose(hearing, left) and right.tool.effect is not Effect.READS:
        return is_joined and right.chance >= STANDS_AFTER_TEXT
    return is_joined or right.chance >= STANDS_AFTER_TEXT


def _holds_prose(hearing: Hearing, draft: Draft) -> bool:
    """A note or a title may have anything in it."""
    prose = hearing.words_of("prose_argument") & draft.tool.arguments.keys()
    return bool(prose) and draft.tool.name != hearing.knows.wording.narration_tool


def _could_hold(host: Draft, guest: Draft) -> bool:
    """ "Into the capsule, twelve hours" is one command, though "twelve hours" could be another."""
    said = set(guest.evidence) - {SUBJECT}
    has_own_subject = SUBJECT in guest.evidence and SUBJECT not in host.tool.arguments
    return bool(said) and said <= set(host.tool.arguments) - set(host.args) and not has_own_subject


def _takes_prose(hearing: Hearing, draft: Draft) -> bool:
    prose = hearing.words_of("prose_argument")
    return draft.chance > WORTH_A_LOOK and any(a.required and a.name in prose for a in draft.tool.arguments.values())


def _excerpts(hearing: Hearing) -> list[Draft]:
    """Commands with description around them, unless that shows them to be a memory, a quotation or a threat."""
    found: list[Draft] = []
    for tokens in list(_passages(hearing))[:MAX_EXCERPTS]:
        overlaps = any(set(map(id, tokens)) & set(map(id, draft.tokens)) for draft in found)
        if overlaps or not _standing(hearing, tokens, WORTH_A_LOOK):
            continue
        row = _in_a_row(hearing, tokens)
        if all(d.chance >= (SURE if is_specific(hearing, d) else SURE_IF_VAGUE) and not d.lacks_detail for d in row):
            found += [replace(draft, chance=draft.chance * EXCERPT_DISCOUNT) for draft in row]
    return sorted(found, key=lambda draft: draft.tokens[0].start)


def _passages(hearing: Hearing) -> Iterator[Tokens]:
    """Sentences, the last first, and then each one's ends and beginnings, the longest first."""
    tokens = hearing.tokens
    stops = [0, *(index + 1 for index, token in enumerate(tokens[:-1]) if token.text in FULL_STOPS), len(tokens)]
    earlier = [0, *stops]
    for index, (start, end) in reversed(list(enumerate(pairwise(stops)))):
        framing = tokens[earlier[index] : start]
        is_quoted = sum(token.text == '"' for token in tokens[:start]) % 2
        if is_quoted or has_any(framing, hearing.words_of("frames_what_follows")):
            continue
        sentence = tokens[start:end]
        cuts = list(_cuts(hearing, sentence))
        parts = [
            (sentence, sentence[:0]),
            *((sentence[following:], sentence[:cut]) for cut, following in cuts),
            *(
                (sentence[:cut], sentence[following:])
                for cut, following in reversed(cuts)
                if not _has_details(sentence[following:])
            ),
        ]
        for part, rest in parts:
            is_part = len(rest) >= MIN_WORDS_SET_ASIDE if rest else len(part) < len(tokens)
            if is_part and len(part) <= MAX_CLAUSE_TOKENS and _has_substance(hearing, part):
                if not _is_hedged(hearing, rest):
                    yield part


def _has_details(tokens: Tokens) -> bool:
    return any(token.is_mention and token.kind != PERSON for token in tokens)


def _has_substance(hearing: Hearing, tokens: Tokens) -> bool:
    has_keyword = has_any(tokens, hearing.words_of("keyword"))
    return len(tokens) > 1 and (
        has_keyword
        or sum(token.is_mention for token in tokens) > 1
        or any(token.kind in hearing.knows.wording.book_kinds for token in tokens)
    )


def _is_hedged(hearing: Hearing, tokens: Tokens) -> bool:
    return any(token.text == '"' for token in tokens) or any(has_any(tokens, hearing.words_of(name)) for name in HEDGES)
