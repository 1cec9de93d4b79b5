"""The `inkling` command."""
