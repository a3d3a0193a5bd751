"""Denial of Service, by Daniel Armyr: rogue SecUnits on 2d6."""
