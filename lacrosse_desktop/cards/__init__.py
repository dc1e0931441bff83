"""What all cards, card sets and their faults have in common."""
