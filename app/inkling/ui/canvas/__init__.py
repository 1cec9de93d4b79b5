"""Ink on paper: being drawn, and finished."""
