"""DENIABLE: a solo spy game on 3d6."""
