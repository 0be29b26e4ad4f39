"""Batch, mini-batch and stochastic gradient descent (lessons 02 and 04)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_examples, as_parameters, require_count, require_number

__all__ = ["Descent", "gradient_descent"]

# Both are multiples of the problem's own scale: the cost at the start or at θ = 0, if larger.
_ROUNDING_NOISE = 1e-12
_EXPLOSION = 1e6
# One rise proves that batch descent diverges. A few more give the plot a shape.
_RISES_TO_RECORD = 5


def _step(X: Floats, y: Floats, theta: Floats, alpha: float | Floats) -> Floats:
    """The update rule, θ := θ − α∇J (lessons 02 and 03). All else here is bookkeeping."""
    gradient = X.T @ (X @ theta - y) / len(y)
    return theta - alpha * gradient


def _one_pass(
    batches: list[tuple[Floats, Floats]],
    theta: Floats,
    alpha: float | Floats,
    decay: float | Floats,
    passes_made: int,
) -> Floats:
    """One step for each batch of rows, at a rate that decays with t (lesson 04)."""
    for steps_made, (X, y) in enumerate(batches):
        t = passes_made + steps_made / len(batches)
        theta = _step(X, y, theta, alpha / (1 + decay * t))
    return theta


@dataclass(frozen=True)
class Descent:
    """One run. `path` and `costs` hold the start, then one entry for each epoch."""

    path: Floats
    costs: Floats
    diverged: bool
    converged: bool

    @property
    def theta(self) -> Floats:
        """Where the run ended."""
        return np.array(self.path[-1])


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    alpha: float,
    iterations: int,
    *,
    start: ArrayLike | None = None,
    batch_size: int | None = None,
    decay: float = 0.0,
    tolerance: float | None = None,
    seed: int = 0,
) -> Descent:
    """Repeat θ := θ − α · gradient, for at most `iterations` epochs on the design matrix X.

    start: the first θ; zeros by default.
    batch_size: rows per step, shuffled anew in each epoch from `seed`; all of them by default.
    decay: after t epochs, fractions included, the learning rate is alpha / (1 + decay · t).
    tolerance: stop, with `converged` set, when an epoch changes J by at most this share of J.

    If α is too large, the run ends early with `diverged` set, and its history is finite.
    """
    X, y = as_examples(X, y)
    theta = np.zeros(X.shape[1]) if start is None else as_parameters(start, X, "start")
    batch_size = len(y) if batch_size is None else batch_size
    require_number(alpha, "alpha")
    require_count(iterations, "iterations", least=0)
    require_count(batch_size, "batch_size")
    require_number(decay, "decay", zero_allowed=True)
    if tolerance is not None:
        require_number(tolerance, "tolerance", zero_allowed=True)

    path, costs = [theta], [_cost(X, y, theta)]
    scale = max(costs[0], _cost(X, y, np.zeros_like(theta)))
    noise = _ROUNDING_NOISE * scale
    # Small batches make J jump about, and a decaying α can recover: there a rise proves nothing.
    must_fall = batch_size >= len(y) and decay == 0
    rng = np.random.default_rng(seed)
    rises, exploded, converged = 0, False, False

    for passes_made in range(iterations):
        # An overflow is an answer here, and is reported as divergence just below.
        with np.errstate(over="ignore", invalid="ignore"):
            theta = _one_pass(_batches(X, y, batch_size, rng), theta, alpha, decay, passes_made)
            previous, current = costs[-1], _cost(X, y, theta)
        if np.isfinite(current):
            path.append(theta)
            costs.append(current)
        exploded = not current <= _EXPLOSION * scale
        if must_fall and current > previous + noise:
            rises += 1
        elif tolerance is not None and not exploded:
            converged = abs(previous - current) <= tolerance * max(previous, noise)
        if exploded or converged or rises == _RISES_TO_RECORD:
            break

    return Descent(np.array(path), np.array(costs), exploded or rises > 0, converged)


def _cost(X: Floats, y: Floats, theta: Floats) -> float:
    """`regression.cost` without the checks and copies, which would dominate a long run."""
    residuals = X @ theta - y
    return float(residuals @ residuals / (2 * len(y)))


def _batches(
    X: Floats, y: Floats, batch_size: int, rng: np.random.Generator
) -> list[tuple[Floats, Floats]]:
    """Split the rows into the batches of one epoch. The last may be short."""
    if batch_size >= len(y):
        return [(X, y)]
    order = rng.permutation(len(y))
    X, y = X[order], y[order]
    return [(X[i : i + batch_size], y[i : i + batch_size]) for i in range(0, len(y), batch_size)]
