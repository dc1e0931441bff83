"""Tables of figures, box scores, and the formats that they are shared in."""
