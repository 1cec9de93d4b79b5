"""Every round, stored in SQLite as it is played."""
