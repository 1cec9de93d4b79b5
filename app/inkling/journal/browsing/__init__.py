"""Looking back over the journal: listing and searching, replays, statistics and the report."""
