"""Which tool some words ask for."""

from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.slots import Style, spoken_arguments
from tablehand.assistant.listener.tokens import Tokens, has_any
from tablehand.tools.registry import Effect

MAX_RIVALS = 4
POOR_FIT = 0.25
NO_FIT = 0.001


def likeliest_tool(hearing: Hearing, tokens: Tokens, *, quick: bool = False) -> tuple[str, float]:
    """Its label and its chance. A tool that does not fit the game terms said gives way to one that does."""
    tools = hearing.knows.game.tools
    chances = hearing.chances(hearing.knows.models.intent, tokens, quick=quick)
    rivals = [(label, chance) for label, chance in chances.items() if label.split()[0] in tools][:MAX_RIVALS]
    weights = {label: chance * _fit(hearing, label, tokens, quick) for label, chance in rivals}
    best = max(weights, key=weights.__getitem__)
    share = weights[best]
    if quick:  # enough to know the tool: whether it is on or off is settled later
        share = sum(weight for label, weight in weights.items() if label.split()[0] == best.split()[0])
    return best, sum(chance for _, chance in rivals) * share / (sum(weights.values()) or 1)


def _fit(hearing: Hearing, label: str, tokens: Tokens, quick: bool) -> float:
    name, _, fixed = label.partition(" ")
    tool, needed = hearing.knows.game.tools[name], hearing.knows.wording.tool(name).label_cues.get(fixed)
    if needed and not has_any(tokens, needed):
        return NO_FIT if quick or not hearing.knows.network else POOR_FIT
    kinds = hearing.knows.wording.book_kinds
    taken = {argument.slot for argument in tool.arguments.values()}
    plain = [token for token in tokens if token.kind in kinds and not token.everyday]
    is_wasteful = plain and not any(taken & set(token.senses) for token in plain)
    said = {kind for token in tokens for kind in token.senses}
    said |= {name for kind in said for name in hearing.knows.wording.tool(tool.name).implies.get(kind, ())}
    is_lacking = any(a.required and a.slot in kinds and a.slot not in said for a in tool.arguments.values())
    is_exempt = tool.effect is Effect.READS or spoken_arguments(tool, hearing.knows.wording)[Style.TEXT]
    return POOR_FIT if is_lacking or (is_wasteful and not is_exempt) else 1
