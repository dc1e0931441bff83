"""Making a team from real players."""
