"""The course's figure style, the charts that lessons share, and each lesson's own figures."""

from helpers._kit.figures.charts import cost_contours, encoded_over_target
from helpers._kit.figures.style import BLUE, GREEN, GREY, ORANGE, RED, label, use_style
from helpers._lessons.lesson01.figures import cost_bowl, learning_diagram
from helpers._lessons.lesson03.figures import fitted_plane, product_diagram, worked_product
from helpers._lessons.lesson04.figures import eigen_directions
from helpers._lessons.lesson05.figures import fold_diagram
from helpers._lessons.lesson06.figures import projection, projection_diagram, rank_diagram
from helpers._lessons.lesson09.figures import tree_diagram
from helpers._lessons.lesson10.figures import cross_fit_diagram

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
