"""The embedding model, tuned on the examples to say what a clause asks for and what each word is in it."""
