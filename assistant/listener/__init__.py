"""Table talk to tool calls, offline: words, mentions, clauses, arguments, then what the conversation makes of them."""
