"""What more than one diagnosis has to say."""

TRUNCATION = "integer_truncation"
TRUNCATION_ADVICE = (
    "An array of integers drops the fraction of whatever you store in it, and so do its copies "
    "and `np.zeros_like` of it. Start from floats: `np.zeros(n)`, or `np.array(…, dtype=float)`."
)
CARET_ADVICE = "In Python, `^` is not a power. Write `**`."
NOT_FINITE_ADVICE = (
    "NaN (not a number) and infinity come from dividing by 0, from the mean of no values, from the "
    "root or logarithm of a negative number, from a key that was not found, or from a descent that "
    "diverges."
)
