"""Training the artist, and measuring it with a judge that had no part in that."""
