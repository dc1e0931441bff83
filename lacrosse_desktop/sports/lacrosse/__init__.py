"""Pro lacrosse, played with a 100-card action deck."""
