"""Scripts that make the files in `inkling_assets` from their public sources."""
