"""The cost of linear regression as a shape, for figures that evaluate it many times."""

import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import Floats
from helpers.regression import cost, normal_equation


def rows_with_curvature(curvature: ArrayLike) -> Floats:
    """The smallest X whose XᵀX/m is `curvature`. Its bowl has the shape of a whole table's."""
    matrix = np.asarray(curvature, dtype=float)
    return np.linalg.cholesky(len(matrix) * matrix).T.astype(float)


class Bowl:
    """J(θ) = lowest + ½ (θ − best)ᵀ C (θ − best), with C = XᵀX/m. No method's work grows with m."""

    def __init__(self, X: Floats, y: Floats) -> None:
        self.best = normal_equation(X, y)
        self.lowest = cost(X, y, self.best)
        self.curvature = X.T @ X / len(y)
        self.eigenvalues, self.directions = np.linalg.eigh(self.curvature)
        self.stability_limit = float(2 / self.eigenvalues[-1])  # of α

    def excess(self, theta: ArrayLike) -> Floats:
        """J minus its minimum, for one θ or for an array with θ along its last axis."""
        offset = np.asarray(theta) - self.best
        return np.asarray(np.sum(offset @ self.curvature * offset, axis=-1) / 2)

    def cost(self, theta: ArrayLike) -> Floats:
        return self.lowest + self.excess(theta)

    def gradient(self, theta: Floats) -> Floats:
        return self.curvature @ (theta - self.best)

    def descend(self, start: ArrayLike, alpha: float, steps: int) -> Floats:
        """The path of batch descent: each step scales each eigen-direction by 1 − αλ."""
        shrinkage = (1 - alpha * self.eigenvalues) ** np.arange(steps + 1)[:, np.newaxis]
        offset = (np.asarray(start) - self.best) @ self.directions
        return np.asarray(self.best + (shrinkage * offset) @ self.directions.T)

    def contours(self, highest_excess: float, count: int) -> Floats:
        """Evenly spaced ellipses of equal cost for two parameters, as one line broken by NaN."""
        angles = np.append(np.linspace(0, 2 * np.pi, 121), np.nan)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        unit_ellipse = circle @ np.linalg.inv(np.linalg.cholesky(self.curvature))
        radii = np.sqrt(2 * highest_excess) * np.arange(1, count + 1) / count
        return np.vstack([self.best + radius * unit_ellipse for radius in radii])
