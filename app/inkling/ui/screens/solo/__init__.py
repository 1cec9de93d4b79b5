"""A match of one person and the robot."""
