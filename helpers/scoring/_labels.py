"""The labels of a category or a class, whichever type they were read as."""

import numpy as np
import pandas as pd


def as_text(column: pd.Series) -> pd.Series:
    codes, levels = column.factorize()
    # One gap makes floats of a column of postcodes.
    labels = [str(v).removesuffix(".0") if isinstance(v, float) else str(v) for v in levels]
    return pd.Series(np.array([*labels, np.nan], dtype=object)[codes], dtype=object)  # a gap is −1
