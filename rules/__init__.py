"""Each game as pure code: a draft of the state and dice go in, facts or a named refusal come out."""
