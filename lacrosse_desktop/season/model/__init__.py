"""A season's plan and results, and the standings that follow from them."""
