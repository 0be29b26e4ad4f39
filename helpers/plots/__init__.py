"""The course's figure style, and the figures that lessons share."""

from helpers.plots._diagrams import (
    cross_fit_diagram,
    fold_diagram,
    learning_diagram,
    product_diagram,
    projection_diagram,
    rank_diagram,
)
from helpers.plots._geometry import cost_bowl, eigen_directions, fitted_plane, projection
from helpers.plots._shared import cost_contours, encoded_over_target
from helpers.plots._style import BLUE, GREEN, GREY, ORANGE, RED, label, use_style
from helpers.plots._worked import tree_diagram, worked_product

__all__ = [
    "BLUE",
    "GREEN",
    "GREY",
    "ORANGE",
    "RED",
    "cost_bowl",
    "cost_contours",
    "cross_fit_diagram",
    "eigen_directions",
    "encoded_over_target",
    "fitted_plane",
    "fold_diagram",
    "label",
    "learning_diagram",
    "product_diagram",
    "projection",
    "projection_diagram",
    "rank_diagram",
    "tree_diagram",
    "use_style",
    "worked_product",
]
