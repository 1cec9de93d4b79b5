"""More games: Sketch-QA, Human or robot?, the rating studies and the report."""
