"""Drawing up a new season's fixtures."""
