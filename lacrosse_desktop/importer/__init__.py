"""Reading people's tables of statistics, and building card sets from them."""
