"""Words as data: system prompts, phrasings and example utterances."""
