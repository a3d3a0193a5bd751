"""Rules questions."""

from typing import Any

from tablehand.rules.entries import Source
from tablehand.tools.arguments import Text
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.registry import Effect, tool


@tool(Effect.READS, offer="Look up “{question}”")
def lookup_rule(context: Context[Any], question: Text) -> Result:
    """Answer a question about the rules."""
    found = context.search(question, context.game.entries(context.state))
    if not found:
        return Result("The book is silent on that: it is the GM's call.", {"entries": []})
    title, passage = found[0]
    ruled = passage.source is Source.RULING
    text = f"{title}{' (house ruling)' if ruled else ''}: {passage.text}"
    return Result(text, {"entries": [title for title, _ in found], "house_ruling": ruled})
