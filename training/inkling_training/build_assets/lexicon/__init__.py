"""Builds the lexicon that the referee reads; run it with `python -m`."""
