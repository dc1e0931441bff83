"""What lacrosse prints."""
