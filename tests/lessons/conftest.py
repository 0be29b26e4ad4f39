import matplotlib.pyplot as plt
import pytest


@pytest.fixture(autouse=True)
def figures_closed_afterwards():
    yield
    plt.close("all")
