"""One verb with several names, where each name is a command of its own."""

from collections.abc import Sequence

from tablehand.assistant.listener.drafts import Draft
from tablehand.assistant.listener.filling import fill
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import has_any

INTRODUCING = frozenset({"and", "a", "an", "another", "one", "1", "npc", "called", "named"})


def one_for_each_name(hearing: Hearing, whole: Draft) -> list[Draft]:
    return _newcomers(hearing, whole) or _two_named(hearing, whole) or [whole]


def share_numbers(hearing: Hearing, drafts: Sequence[Draft]) -> None:
    """In "add Rook and Juno, four health each", the last one's numbers are everyone's."""
    last = drafts[-1]
    if "count" in last.tool.arguments and has_any(last.tokens, hearing.words_of("plural")):
        for draft in drafts:
            if draft.tool is last.tool:
                draft.args = last.args | draft.args


def _two_named(hearing: Hearing, whole: Draft) -> list[Draft]:
    """Saying "two minor injuries, a cut and a black eye" is a command for each name."""
    texts = [token.text for token in whole.tokens]
    if "name" not in whole.tool.arguments or "2" not in texts or "and" not in texts[texts.index("2") :]:
        return []
    two, joint = texts.index("2"), len(texts) - 1 - texts[::-1].index("and")
    opening = next((index for index in range(two, joint) if texts[index] in (",", ":")), None)
    if opening is None or texts[two + 1] in hearing.words_of("unit"):
        return []
    lead, label = [*whole.tokens[:two], *whole.tokens[two + 1 : opening + 1]], whole.tool.name
    pair = [
        fill(hearing, label, whole.chance, [*lead, *part])
        for part in (whole.tokens[opening + 1 : joint], whole.tokens[joint + 1 :])
    ]
    return pair if all("name" in draft.args and not draft.lacks_detail for draft in pair) else []


def _newcomers(hearing: Hearing, whole: Draft) -> list[Draft]:
    """As in "add NPCs Rook and Juno" or "... and another called Juno, six health"."""
    tokens = whole.tokens
    if "count" not in whole.tool.arguments or "name" not in whole.args:
        return []
    is_plural = any(token.text == "npc" and hearing.said(token, token).endswith("s") for token in tokens)
    for joint in (i for i, token in enumerate(tokens) if token.text == "and" or (is_plural and token.text == ",")):
        name = next((i for i in range(joint + 1, len(tokens)) if tokens[i].text not in INTRODUCING), None)
        if not (joint and name and tokens[name].capital) or tokens[name].text in hearing.knows.wording.classes_of:
            continue
        first = fill(hearing, whole.tool.name, whole.chance, tokens[:joint])
        said = first.evidence.get("name")
        if said and (is_plural or name > joint + 1 or len(first.args) > 1):
            lead = [token for token in tokens[: tokens.index(said[0])] if token not in first.used]
            second = fill(hearing, whole.tool.name, whole.chance, [*lead, *tokens[name:]])
            if not second.lacks_detail:
                row = [first, *(_newcomers(hearing, second) or [second])]
                if first.args.get("count") == len(row):  # "two NPCs, Rook and Juno"
                    del first.args["count"]
                return row
    return []
