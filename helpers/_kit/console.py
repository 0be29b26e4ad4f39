"""Text that prints anywhere: a Windows console or pipe may have no θ and no ✓."""

import sys

_SPELLED_OUT = {
    "α": "alpha",
    "β": "beta",
    "δ": "delta",
    "θ": "theta",
    "Θ": "Theta",
    "λ": "lambda",
    "μ": "mu",
    "π": "pi",
    "σ": "sigma",
    "τ": "tau",
    "Σ": "sum",
    "∇": "grad ",
    "√": "sqrt",
    "₀": "0",
    "₁": "1",
    "₂": "2",
    "ⱼ": "j",
    "ᵀ": "^T ",
    "−": "-",
    "→": "->",
    "►": ">",
    "✓": "(+)",
    "✗": "(x)",
    "○": "( )",
}


def printable(text: str) -> str:
    """The text as it is, but for the characters that standard output cannot take."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    spelled = (c if c.encode(encoding, "ignore") else _SPELLED_OUT.get(c, c) for c in text)
    return "".join(spelled).encode(encoding, "backslashreplace").decode(encoding)
