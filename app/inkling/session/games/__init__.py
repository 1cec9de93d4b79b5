"""The games. Each is a generator that yields its scenes, one after another."""
