"""Opening the window, and telling players what has gone wrong."""
