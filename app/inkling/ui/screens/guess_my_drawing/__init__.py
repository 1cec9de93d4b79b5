"""The robot at the easel."""
