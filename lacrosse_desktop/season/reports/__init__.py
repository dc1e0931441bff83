"""A season's tables, totals and records."""
