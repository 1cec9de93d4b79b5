"""Keeping every round when the journal is damaged, missing or cannot be written."""
