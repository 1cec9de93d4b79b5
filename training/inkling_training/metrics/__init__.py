"""How well a guesser agrees with people: step by step, as a ranking, as a set and as text."""
