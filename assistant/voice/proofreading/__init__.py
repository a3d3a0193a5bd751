"""Correcting a transcript by a second opinion on the sound, and by what is likely to be said at this table."""
