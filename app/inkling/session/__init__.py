"""A match in motion: commands in, and a view out for each player. Nothing here imports Qt."""
