"""The paper's own figures, to set beside ours. They are of all three splits of WordGuess-160."""

from inkling_model.words.criteria import Criterion

SEQUENCES = 16_624
DISTINCT_GUESSES = {"1": 12_520, "2": 2_643, "3": 568, "4+": 279}
FINAL_ACCURACY = {
    Criterion.EM.cumulative: 0.6727,
    Criterion.SUB.cumulative: 0.7549,
    Criterion.SYN.cumulative: 0.7797,
    Criterion.HY.cumulative: 0.8008,
    Criterion.HY_PC.cumulative: 0.8209,
    Criterion.WUP.cumulative: 0.8333,
}
WHO_WAS_RIGHT = {"both": 0.6761, "machine_only": 0.2043, "human_only": 0.0905, "neither": 0.0291}
MEAN_COHENS_D = 0.57
TURING_P = 0.006
