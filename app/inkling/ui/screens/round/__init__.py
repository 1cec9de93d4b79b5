"""A round against the clock, in every game that has them."""
