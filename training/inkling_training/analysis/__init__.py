"""How people guess: the paper's clean-up, split and statistics, and the report of them."""
