"""Fiction that calls for a roll without naming it."""

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.referents import assume_subject
from tablehand.assistant.listener.tokens import PERSON, Token, has_any
from tablehand.tools.calls import Call

WORTH_PROPOSING = 0.25
WORTH_PROPOSING_OVERHEARD = 0.8
NAMED_ROLL_BONUS = 3
FIRST_PERSON = frozenset({"i"})


def proposal(hearing: Hearing, chance: float) -> Call | None:
    """`chance` is that of its being such fiction at all."""
    wording, overheard = hearing.knows.wording, hearing.utterance.overheard
    if not wording.narration_tool or chance < (WORTH_PROPOSING_OVERHEARD if overheard else WORTH_PROPOSING):
        return None
    if overheard and has_any(hearing.tokens, hearing.words_of("fantasy")):
        return None
    draft = Draft(hearing.knows.game.tools[wording.narration_tool], chance, hearing.tokens)
    if not _find_actor(hearing, draft):
        return None
    roll, certainty = _likeliest_roll(hearing, draft.subjects[0])
    if overheard and chance * certainty < WORTH_PROPOSING_OVERHEARD**2:
        return None
    draft.args = roll | _equipment(hearing, draft, roll)
    others = [t for t in hearing.tokens if len(t.senses.get(PERSON, ())) == 1 and t.value not in draft.subjects]
    if "target" in draft.tool.arguments and others:
        draft.args["target"] = others[0].senses[PERSON][0]
    for name, scale in wording.scales.items():
        draft.args[name] = getattr(hearing.state.settings, scale.setting)[scale.default]
    return draft.calls[0]


def _find_actor(hearing: Hearing, draft: Draft) -> bool:
    named = [token for token in hearing.tokens if token.kind == PERSON and token.value in hearing.party]
    if has_any(hearing.tokens, FIRST_PERSON) or not named:
        draft.evidence[SUBJECT] = list[Token](named)  # they are who it is done to
        assume_subject(hearing, draft, [])
    if not draft.subjects and named and not has_any(hearing.tokens, FIRST_PERSON):
        draft.subjects = [named[0].value]
    return bool(draft.subjects)


def _likeliest_roll(hearing: Hearing, actor: str) -> tuple[dict[str, str | bool], float]:
    knows, state = hearing.knows, hearing.state
    sheet = knows.game.sheet(state, state.character(actor)) if knows.wording.sheet_lists else {}
    possible = {name for field in knows.wording.sheet_lists for name in sheet[field]}
    weights = {}
    for label, chance in hearing.chances(knows.models.narration, hearing.tokens).items():
        ((kind, value),) = labels.fixed_arguments(label).items()
        if not possible or value in possible:
            weights[label] = chance * (NAMED_ROLL_BONUS if _is_named(hearing, kind, value) else 1)
    best = max(weights, key=weights.__getitem__)
    return labels.fixed_arguments(best), weights[best] / sum(weights.values())


def _is_named(hearing: Hearing, kind: str, value: object) -> bool:
    implies = hearing.knows.wording.tool(hearing.knows.wording.narration_tool).implies
    return any(
        value in token.senses.get(kind, ()) if kind in token.senses else implies.get(token.kind, {}).get(kind) == value
        for token in hearing.tokens
        if token.kind != kind or token.everyday
    )


def _equipment(hearing: Hearing, draft: Draft, roll: dict[str, str | bool]) -> dict[str, str]:
    """Such as the weapon, if the roll is one that goes with a weapon."""
    implies = hearing.knows.wording.tool(draft.tool.name).implies
    return {t.kind: t.value for t in reversed(hearing.tokens) if implies.get(t.kind) == roll}
