"""Fitting a household's layers over the shipped network, a step a file."""
