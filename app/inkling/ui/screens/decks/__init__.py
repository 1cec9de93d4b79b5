"""Looking through the decks, and making new ones."""
