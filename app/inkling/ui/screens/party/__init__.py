"""A match of teams round one screen."""
