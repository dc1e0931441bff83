"""The season file, and the player's library of them."""
