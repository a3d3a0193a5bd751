"""The tools that every game has."""
