"""Making a robot from drawings, and measuring it."""
