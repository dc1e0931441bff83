"""Putting a change that was made to a card's Structs into its JSON."""

from lacrosse_desktop.cards.faults import Raw


def merged(raw: Raw, old: Raw, new: Raw) -> Raw:
    """`raw` with only what differs between `old` and `new`, so that unknown keys stay."""
    kept = {key: value for key, value in raw.items() if key in new or key not in old}
    for key, value in new.items():
        if value == old.get(key):
            continue
        if isinstance(value, list) and value and isinstance(value[0], dict):
            value = [merged(*rows) for rows in zip(raw[key], old[key], value, strict=True)]
        kept[key] = value
    return kept
