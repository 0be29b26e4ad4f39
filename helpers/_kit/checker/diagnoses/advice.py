"""What more than one diagnosis has to say."""

TRUNCATION = "integer_truncation"
TRUNCATION_ADVICE = (
    "An array of integers drops the fraction of whatever you store in it, and so do its copies "
    "and `np.zeros_like` of it. Start from floats: `np.zeros(n)`, or `np.array(…, dtype=float)`."
)
CARET_ADVICE = "In Python, `^` is not a power. Write `**`."
