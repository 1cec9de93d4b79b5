"""A round as events, as a record, and as a sequence of guesses."""
