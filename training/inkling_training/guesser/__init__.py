"""Training the guesser, and measuring it."""
