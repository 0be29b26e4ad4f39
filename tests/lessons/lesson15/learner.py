"""A learner below the capstone's last cell, with some parts to build models from."""

import sys
from types import ModuleType

from tests.lessons.reader import at_the_end

PRELUDE = """
from category_encoders import MEstimateEncoder
from sklearn.ensemble import RandomForestRegressor
from sklearn.neighbors import KNeighborsRegressor
from helpers.encoding import m_estimate

def logs(t):
    return t[SIX].assign(GrLivArea=np.log(t["GrLivArea"]), LotArea=np.log(t["LotArea"]))

def fit(train, new, columns=logs, regressor=Ridge(1)):
    line = clone(regressor).fit(columns(train), np.log(train["SalePrice"]))
    return np.exp(line.predict(columns(new)))

def coded(source, fill, words=("Neighborhood", "OverallQual")):
    means = {w: np.log(source["SalePrice"]).groupby(source[w]).mean() for w in words}
    return lambda t: logs(t).assign(**{w: t[w].map(means[w]).fillna(fill) for w in words})

def dummies(t):
    return logs(t).join(pd.get_dummies(t[["Neighborhood", "OverallQual"]]))

def mapped(codes, column="Neighborhood"):
    return lambda t: logs(t).assign(code=t[column].map(dict(codes)).fillna(0))

def encoded(encoder):
    encoder.fit(past[["Neighborhood"]], np.log(past["SalePrice"]))
    return lambda t: np.column_stack([logs(t), encoder.transform(t[["Neighborhood"]])])

def labelled(order):
    labels = {c: {name: i for i, name in enumerate(order(past[c]))} for c in CATEGORICAL[:16]}
    return lambda t: logs(t).assign(**{c: t[c].map(labels[c]) for c in labels})

def paired(source):
    pair = lambda t: t["Neighborhood"] + t["OverallQual"]
    codes = np.log(source["SalePrice"]).groupby(pair(source)).mean().to_dict()
    return lambda t: logs(t).assign(code=[codes[key] for key in pair(t)])

GRADES = "Very_Poor Poor Fair Below_Average Average Above_Average Good Very_Good Excellent"
SCALE = {name: i for i, name in enumerate([*GRADES.split(), "Very_Excellent"])}
SCALES = dict.fromkeys(["OverallQual", "OverallCond", "ExterQual"], SCALE)
TREES, FOREST = XGBRegressor(n_estimators=20, n_jobs=1), RandomForestRegressor(5)
NEAR = make_pipeline(StandardScaler(), KNeighborsRegressor(5))
NEAR.fit(past[SIX], np.log(past["SalePrice"]))
BY_PRICE = {name: i for i, name in enumerate(by_place.index)}
AS_THEY_COME = {name: i for i, name in enumerate(past["Neighborhood"].unique())}
YEARS = np.linspace(1870, 2010, 30)
SEARCHED = RidgeCV(np.logspace(-2, 1, 30)).fit(logs(past), np.log(past["SalePrice"]))
ROW_CODES = past.groupby("Neighborhood")["SalePrice"].transform("mean")

def combined(source, columns=("OverallQual", "OverallCond", "MSZoning"), m=0):
    key = lambda t: t[list(columns)].astype(str).agg(" ".join, axis=1)
    groups = np.log(source["SalePrice"]).groupby(key(source))
    codes = (groups.sum() + 12 * m) / (groups.size() + m)
    return lambda t: logs(t).assign(code=key(t).map(codes).fillna(12))

def spread_in(train):
    return np.log(better(train, train) / train["SalePrice"]).std()

def uneven(train, new):
    narrow, wide = (ranged(train, new, better, level) for level in (0.6, 0.93))
    return np.where(better(train, new) < 110_000, narrow, wide)

def more_of(train):
    return pd.concat([train, load_ames().query("YearSold == 2010")])

def ranged(train, new, model, level=0.9, logged=True):
    half = len(train) // 2
    shuffled = train.sample(frac=1, random_state=0)
    held_out, prices = model(shuffled[:half], shuffled[half:]), shuffled["SalePrice"][half:]
    if logged:
        return around(model(train, new), np.exp(np.quantile(abs(np.log(held_out / prices)), level)))
    return model(train, new) + np.quantile(abs(held_out - prices), level) * np.array([[-1], [1]])

def around(guesses, factor):
    return guesses / factor, guesses * factor

def better(train, new):
    return fit(train, new, coded(train, 12))

def best(train, new):
    model = linear(OneHotEncoder(handle_unknown="ignore"), Ridge(10))
    return model.fit(train, train["SalePrice"]).predict(new)
"""


def below_the_lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = at_the_end("15")
    # As in a kernel, where that module holds the notebook's names.
    notebook = ModuleType("__main__")
    vars(notebook).update(reader.names)
    reader.names = vars(notebook)
    monkeypatch.setitem(sys.modules, "__main__", notebook)
    reader.types(f"{PRELUDE}\nseeds = iter(range(999))")
    return reader


def verdict_on(reader, step, result):
    return verdict_below(reader, step, f"def model(train, new):\n    return {result}")


def verdict_below(reader, step, *cells):
    for cell in cells:
        reader.types(cell)
    reader.types(f"verdict = check({step!r}, model)")
    return reader.names["verdict"]
