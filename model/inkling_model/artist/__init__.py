"""The robot at the easel: a network that draws a word, one point at a time."""
