"""Training the artist, and measuring it with a recogniser that had no part in that."""
