"""Reading and writing the files that people bring and take away."""
