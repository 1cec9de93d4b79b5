"""Cards and decks: the built-in ones, the household's own, and the pictures on them."""
