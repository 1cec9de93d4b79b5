"""The robot's own drawing: a network that draws a word, one point at a time."""
