"""The explorer of lesson 04: α, batch size and decay."""

from functools import partial
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_examples
from helpers._kit.bowl import Bowl
from helpers._kit.figures.style import BLACK, BLUE, label
from helpers._kit.sliders import controls
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson04 import moves
from helpers.descent import _batches, _one_pass

_ALPHAS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)
_DECAYS = (0, 0.3, 1, 3, 10)
_EPOCHS = 10


def tuning(X: ArrayLike, y: ArrayLike) -> Explorer:
    """Ten epochs of `gradient_descent` from θ = 0, on a standardized design matrix (lesson 04)."""
    X, y = as_examples(X, y)
    if X.shape[1] < 2:
        raise ValueError("X needs at least two columns. Use add_intercept(X) to add the ones.")
    bowl = Bowl(X, y)
    if not bowl.lowest > 1e-20 * np.mean(y**2):
        raise ValueError("X predicts y exactly, so J cannot be shown as a share of its minimum.")
    sizes = [size for size in (1, 10, 100) if size < len(y)] + [len(y)]
    paths = {size: _every_run(X, y, size) for size in sizes}
    first_cost = float(bowl.cost(np.zeros(X.shape[1])))
    last = X.shape[1] - 1
    # The intercept's path is dull, so the two largest of the other weights are drawn.
    pair = sorted(np.argsort(np.abs(bowl.best[1:]))[-2:] + 1) if last > 1 else [0, 1]
    reach, floor = 1.3 * np.abs(bowl.best[pair]).max(), 1e-4
    move = partial(moves.tuning, bowl=bowl, paths=paths, rows=len(y), pair=pair, floor=floor)

    def draw(left: Axes, right: Axes) -> Marks:
        left.set(
            xlim=(-0.2, _EPOCHS + 0.2), yscale="log", ylim=(floor, 3e4 * first_cost / bowl.lowest)
        )
        curve = moving(left, "o-", markersize=5)
        label(left, "The cost after each epoch", "Epoch", "J above its minimum (%)")
        centre = bowl.best[pair]
        right.set(xlim=centre[0] + [-reach, reach], ylim=centre[1] + [-reach, reach])
        right.plot(0, 0, "o", color=BLUE, markersize=10, label="start")
        right.plot(*centre, "*", color=BLACK, markersize=16, zorder=3, label="minimum")
        route = moving(right, "o-", markersize=4, linewidth=1)
        names = (f"Weight of column {j}" for j in pair)
        label(right, "Two of the weights after each epoch", *names, legend="upper left")
        return Marks(move, {"curve": curve, "route": route})

    return Explorer(
        draw,
        alpha=controls.stepped_slider("Learning rate α", _ALPHAS, 0.03),
        batch_size=controls.stepped_slider("Batch size", sizes, sizes[min(1, len(sizes) - 1)]),
        decay=controls.stepped_slider("Decay", _DECAYS, 0),
    )


def _every_run(X: Floats, y: Floats, batch_size: int) -> dict[tuple[float, float], Floats]:
    """The path for each α and decay. One stochastic run is too slow for a slider, but all of
    them side by side, as the columns of Θ, take little longer than one."""
    settings = list(product(_ALPHAS, _DECAYS))
    alphas, decays = np.array(settings).T
    rng = np.random.default_rng(0)
    path = [np.zeros((X.shape[1], len(settings)))]
    for epochs_done in range(_EPOCHS):
        with np.errstate(over="ignore", invalid="ignore"):  # some settings are meant to diverge
            batches = _batches(X, y[:, np.newaxis], batch_size, rng)
            path.append(_one_pass(batches, path[-1], alphas, decays, epochs_done))
    far = 1e6 * np.abs(y).max()  # off every chart, yet safe to square
    paths = np.nan_to_num(np.moveaxis(np.array(path), -1, 0), nan=far).clip(-far, far)
    return dict(zip(settings, paths, strict=True))
