"""Inkling: Pictionary with a robot teammate."""
