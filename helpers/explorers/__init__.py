"""The sliders. Each function takes data and returns an `Explorer`: end a cell with it."""

from helpers.explorers._descent import descent_path, feature_scale, local_optima
from helpers.explorers._encoding import encoded_feature, leak, smoothing
from helpers.explorers._explorer import Explorer
from helpers.explorers._fitting import line_fit, polynomial_fit, redundancy
from helpers.explorers._optimizers import momentum, optimizer_paths
from helpers.explorers._regularization import bias_variance, weight_paths
from helpers.explorers._trust import coverage, influence
from helpers.explorers._tuning import tuning

__all__ = [
    "Explorer",
    "bias_variance",
    "coverage",
    "descent_path",
    "encoded_feature",
    "feature_scale",
    "influence",
    "leak",
    "line_fit",
    "local_optima",
    "momentum",
    "optimizer_paths",
    "polynomial_fit",
    "redundancy",
    "smoothing",
    "tuning",
    "weight_paths",
]
