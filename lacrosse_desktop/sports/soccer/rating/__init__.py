"""Fits soccer cards to real figures, with a model of what the rules produce on average."""
