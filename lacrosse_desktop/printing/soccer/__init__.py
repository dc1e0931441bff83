"""What soccer prints."""
