"""One folder for each screen, by the name that players see."""
