"""The labels of examples that are not tools."""

CHATTER = "chatter"
STORY = "story"
NARRATION = "narration"  # fiction that calls for a roll
ONE, SEVERAL = "one", "several"  # commands in a breath

YES = "yes"
NO = "no"
OVERRULE = "overrule"
CORRECTION = "correction"
SAME = "same_again"
MORE = "more"
RESTATEMENT = "restatement"
DETAIL = "detail"
FRESH = "fresh"  # anything that does not lean on what went before

ACTS = (YES, NO, OVERRULE, CORRECTION, SAME, MORE, RESTATEMENT, DETAIL)
CHATTER_OUT_OF_CONTEXT = (YES, NO, OVERRULE, SAME)
NEED_CONTEXT = (YES, OVERRULE, CORRECTION, SAME, MORE)
KINDS_OF_TALK = (CHATTER, STORY, NARRATION, SEVERAL, *ACTS)


def fixed_arguments(label: str) -> dict[str, str | bool]:
    """The argument that a label such as "use_gear active=false" fixes."""
    name, _, value = label.partition(" ")[2].partition("=")
    return {name: typed(value)} if name else {}


def typed(value: str) -> str | bool:
    return {"true": True, "false": False}.get(value, value)
