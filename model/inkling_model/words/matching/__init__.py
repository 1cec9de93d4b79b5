"""Whether a guess says a card: by its names, their spelling and sound, and the words around."""
