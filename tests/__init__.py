"""A package, so that child processes find these tests and not some library's."""
