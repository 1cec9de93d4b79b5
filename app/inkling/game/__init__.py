"""The rules, in plain Python, with the clock and the dice passed in."""
