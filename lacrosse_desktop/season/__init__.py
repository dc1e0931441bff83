"""Seasons: their model, schedules, file and reports, and the ways to play a fixture."""
