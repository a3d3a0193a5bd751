"""Typed settings, where files live, and the sample campaigns."""
