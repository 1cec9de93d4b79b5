"""Strokes, and how they are simplified and rendered."""
