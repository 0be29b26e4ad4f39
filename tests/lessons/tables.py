"""The columns that most lessons' tests work from."""

from helpers.datasets import load_ames, load_autos

HOUSES, CARS = load_ames(), load_autos()
AREA, PRICE = HOUSES["GrLivArea"], HOUSES["SalePrice"]
SIX = ["GrLivArea", "BedroomAbvGr", "YearBuilt", "TotalBsmtSF", "GarageCars", "LotArea"]
