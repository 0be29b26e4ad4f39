"""The tree of lesson 09 is drawn as it was fitted."""

import matplotlib.pyplot as plt
from sklearn.tree import DecisionTreeRegressor

from helpers import plots


def test_yes_leads_left_to_the_smaller_values():
    tree = DecisionTreeRegressor(max_depth=1).fit([[1], [2], [3], [4]], [100, 160, 280, 300])
    plots.tree_diagram(tree, ["the area"], "Title")
    places = {text.get_text(): text.get_position()[0] for text in plt.gca().texts}
    root = places["Is the area\nup to 2.5?"]
    assert places["130\n(2 rows)"] < places["yes"] < root < places["no"] < places["290\n(2 rows)"]
