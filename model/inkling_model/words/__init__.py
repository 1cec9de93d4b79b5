"""Words: finding guesses in what people say, ruling on them, and saying them back."""
