"""Robot school: retraining, its report card, the review, teaching a word, and versions."""
