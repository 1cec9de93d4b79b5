"""Fitting the second look to sketches, and learning how to weigh it against the first."""
