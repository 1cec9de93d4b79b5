"""Hearing the room's guesses."""
