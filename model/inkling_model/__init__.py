"""Sketches, the networks that read them, and the words the robot knows."""
