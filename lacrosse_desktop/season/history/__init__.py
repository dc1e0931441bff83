"""Linked seasons: the next one, and what they add up to."""
