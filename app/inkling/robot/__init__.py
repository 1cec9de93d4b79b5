"""The robot as a character: its workers, its lines and its versions."""
