"""A trial for leaks that knows no column: shuffle all that a model was not given."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from helpers._kit.checker.finding import Finding
from helpers._kit.checker.model import NO_DISTANCE, Fit
from helpers._kit.checker.replay import Recipe
from helpers._kit.checker.shuffling import Shuffler, notebook_of
from helpers._kit.names import names_set_by

INSIDE = "Do all the learning inside your function or pipeline, and only from `train`."


def leans_on_the_notebook(fit: Fit) -> Finding | None:
    """A model that learns from `train` alone is not touched if the other tables are shuffled."""
    from sklearn.exceptions import NotFittedError  # the web site has only NumPy

    notebook = notebook_of(fit.model)
    shuffler = Shuffler(notebook, spared=_typed_tables(fit.model, notebook))
    with shuffler.standing_in(shuffler.variables):
        changed = replace(fit, model=shuffler(fit.model))
        error = changed.trial.error  # a fit is made when it is first looked at, so in here
    has_moved = not error and changed.distance_from(fit) > NO_DISTANCE >= fit.noise
    if not (has_moved or isinstance(error, NotFittedError)):  # other errors may be of our making
        return None
    return Finding(
        "outside_prices",
        f"Your model learns from {_culprit(fit, shuffler)}, and not only from `train`. "
        "Its prices change when that is shuffled. Anything that comes from all of `past` "
        "has seen the houses that the model is tested on, which is data leakage. "
        f"{INSIDE} If these are facts that you know without any sales, type them into the model.",
    )


def _typed_tables(model: object, notebook: dict[str, Any]) -> Iterator[Any]:
    """Those behind the model that are made without any sales, such as the sides of the town."""
    behind = names_set_by("\n".join(Recipe.of(model, notebook).lines))
    for value in map(notebook.get, sorted(behind)):
        if type(value).__name__ in ("dict", "Series"):
            recipe = Recipe.of(value, notebook)
            if "load_ames" not in "".join(recipe.lines) and repr(recipe.build()[0]) == repr(value):
                yield value


def _culprit(fit: Fit, shuffler: Shuffler) -> str:
    """The variable that moves the prices most. There is none if the model holds the table."""
    distances = {"a table that was made beforehand": NO_DISTANCE}
    for name, shuffled in shuffler.variables.items():
        with shuffler.standing_in({name: shuffled}):
            distances[f"`{name}`"] = fit.given().distance_from(fit)
    return max(distances, key=distances.__getitem__)
