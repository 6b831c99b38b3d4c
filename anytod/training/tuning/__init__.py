"""`anytod train`: tunes the shipped model on one bot's examples and tests."""
