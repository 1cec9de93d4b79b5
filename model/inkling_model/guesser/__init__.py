"""Naming a sketch, and deciding when to say so."""
