"""The names of a column's categories or classes, whichever type they were read as."""

import numpy as np
import pandas as pd


def as_text(column: pd.Series) -> pd.Series:
    places, levels = column.factorize()
    # One missing value makes floats of a column of postcodes.
    labels = [str(v).removesuffix(".0") if isinstance(v, float) else str(v) for v in levels]
    # A missing value has the place −1, and so gets the NaN at the end.
    return pd.Series(np.array([*labels, np.nan], dtype=object)[places], dtype=object)
