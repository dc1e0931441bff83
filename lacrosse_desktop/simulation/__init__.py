"""Playing many games without keeping them: replays, test drives, odds and luck."""
