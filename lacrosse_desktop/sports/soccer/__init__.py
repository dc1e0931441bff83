"""The dice soccer game: cards, charts, rules and the telling of a match. No Qt, no files."""
