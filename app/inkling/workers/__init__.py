"""The two ways to work in the background: a `Worker` answers requests, and a `Job` runs once."""
