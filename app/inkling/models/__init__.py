"""The optional models: finding, downloading and removing them."""
