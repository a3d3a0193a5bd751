"""The tools of DENIABLE."""
