"""Retraining on a household's own rounds, with no data set at hand."""
