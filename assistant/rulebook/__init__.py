"""Rules questions, answered from the game's entries and the table's own house rules."""
