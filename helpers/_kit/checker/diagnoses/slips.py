"""The small slips that anyone makes in any code, and the edits that would undo them."""

import ast
import copy
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from enum import Enum
from typing import Any, NamedTuple

from helpers._kit.checker.diagnoses.advice import CARET_ADVICE, TRUNCATION_ADVICE


class Slip(Enum):
    """Its name in lower case goes in `Verdict.mistake`. Edits are tried in this order."""

    CARET_FOR_POWER = CARET_ADVICE
    STAR_FOR_AT = "`*` multiplies value by value. The matrix product, which also adds up, is `@`."
    FLOOR_DIVISION = "`//` drops the fraction of a quotient, and `/` keeps it."
    INTEGER_TRUNCATION = TRUNCATION_ADVICE
    ONE_ARRAY = "Two names stand for one array, so a change in place to either changes both."
    ROWS_FOR_COLUMNS = "You count the rows where the columns are meant."
    EXTRA_TRANSPOSE = "There is one transpose too many."
    MISSING_TRANSPOSE = "A transpose is missing."
    PRODUCT_ORDER = "Order matters in a matrix product: (m, n) `@` (n,) fits, and gives (m,)."
    OFF_BY_ONE = "A count or a position is off by one."
    WRONG_AXIS = "`axis=0` works down each column, `axis=1` along each row, and no axis on it all."
    EXTRA_STEP = "Your code does one thing too many."
    PRECEDENCE = "Your operations happen in another order than the formula's: check the brackets."
    WRONG_OPERATOR = "One operation is not the formula's."
    WRONG_COMPARISON = "One test asks the wrong question."
    WRONG_FUNCTION = "One function is not the one you need."
    WRONG_NUMBER = "One constant is not the formula's."
    WRONG_ORDER = "Two things are the wrong way round."
    OVERWRITTEN = "Each round of the loop replaces the total, where it should add to it."
    INDENTATION = "One line is indented to the wrong depth."
    WRONG_VARIABLE = "One variable stands where another belongs."
    FIXED_NUMBER = "One number is fixed where it should follow the arguments."
    MISSING_STEP = "One step is missing."


class Edit(NamedTuple):
    """Set `field` of `node` to `value`. `words` say so, with `quotes` for their `{}`."""

    slip: Slip
    words: str
    quotes: Sequence[Any]
    node: ast.AST
    field: str
    value: Any

    @property
    def line(self) -> int:
        parts = ast.walk(self.quotes[-1])
        return int(min(part.lineno for part in parts if hasattr(part, "lineno")))

    def __str__(self) -> str:
        return self.words.format(*(ast.unparse(quote).strip() for quote in self.quotes))


_OPERATORS: dict[type, dict[type, Slip]] = {
    ast.BitXor: {ast.Pow: Slip.CARET_FOR_POWER},
    ast.FloorDiv: {ast.Div: Slip.FLOOR_DIVISION},
    ast.Mult: {ast.MatMult: Slip.STAR_FOR_AT, ast.Div: Slip.WRONG_OPERATOR},
    **{
        old: {new: Slip.WRONG_OPERATOR}
        for old, new in [
            (ast.Add, ast.Sub), (ast.Sub, ast.Add), (ast.Div, ast.Mult), (ast.MatMult, ast.Mult),
            (ast.Pow, ast.Mult), (ast.BitAnd, ast.BitOr), (ast.BitOr, ast.BitAnd),
        ]
    },
}  # fmt: skip
_COMPARISONS: list[set[type]] = [
    {ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE},
    {ast.In, ast.NotIn},
]
_EASILY_CONFUSED = [
    ["mean", "sum", "median"], ["min", "max"], ["argmin", "argmax"], ["any", "all"],
    ["std", "var"], ["log", "log1p", "log10", "log2"], ["sqrt", "square", "abs"],
    ["zeros", "ones", "eye"], ["column_stack", "vstack", "hstack", "array"], ["tile", "repeat"],
    ["append", "extend"], ["size", "count"], ["inv", "pinv"], ["quantile", "percentile"],
]  # fmt: skip
# In these templates, {0} is the expression that is rewritten.
_FUNCTIONS_LEFT_OUT = ["np.sqrt({0})", "np.sum({0})", "np.mean({0})", "({0}) ** 2", "np.abs({0})"]
_REDUCTIONS = {"mean", "sum", "std", "var", "min", "max", "ptp", "any", "all"}
_FILLED_ARRAYS = {"array", "asarray", "full", "zeros_like", "ones_like", "empty_like", "full_like"}
_Rewrites = Iterator[tuple[Slip, ast.AST]]


def repairs_of(
    function: ast.FunctionDef | ast.Lambda, slips: Collection[Slip]
) -> Iterator[list[Edit]]:
    """Each edit alone, and then with those that read the same: one slip is often made twice."""
    alike: dict[tuple[Slip, str], list[Edit]] = {}
    for edit in edits_of(function, slips):
        yield [edit]
        twins = alike.setdefault((edit.slip, str(edit)), [])
        twins.append(edit)
        if len(twins) > 1:
            yield twins


def edits_of(function: ast.FunctionDef | ast.Lambda, slips: Collection[Slip]) -> Iterator[Edit]:
    """Every single edit for these slips, the likeliest first."""
    names = [argument.arg for argument in function.args.args]
    names += [n.id for n in ast.walk(function) if type(n) is ast.Name and type(n.ctx) is ast.Store]
    variables = list(dict.fromkeys(names))
    fields = [
        (parent, field, value)
        for parent in ast.walk(function)
        for field, value in ast.iter_fields(parent)
        if parent is not function or field == "body"
    ]

    def everywhere(rewrite: Callable[[Any, ast.AST, list[str]], _Rewrites]) -> Iterator[Edit]:
        for parent, field, value in fields:
            for i, child in enumerate(value if isinstance(value, list) else [value]):
                for slip, new in rewrite(child, parent, variables):
                    whole = _replaced(value, i, [new]) if isinstance(value, list) else new
                    # A bare name or number may occur twice in its line: quote what is around it.
                    is_bare = isinstance(child, ast.Name | ast.Constant | ast.UnaryOp)
                    quotes = [new, child]
                    if is_bare and isinstance(parent, ast.expr | ast.keyword):
                        quotes = [_with(parent, **{field: whole}), parent]
                    yield Edit(slip, "write `{}` in place of `{}`", quotes, parent, field, whole)

    edits = list(everywhere(_rewrites))
    for parent, field, value in fields:
        if field in ("body", "orelse") and isinstance(value, list):
            edits += _rearrangements(parent, field, value)
    for slip in Slip:
        if slip in slips:
            # These are the most by far, so they are made only as they are needed.
            yield from everywhere(_missing_steps) if slip is Slip.MISSING_STEP else []
            yield from (edit for edit in edits if edit.slip is slip)


@contextmanager
def applied(edits: Sequence[Edit]) -> Iterator[None]:
    with ExitStack() as undo:
        for edit in edits:
            undo.callback(setattr, edit.node, edit.field, getattr(edit.node, edit.field))
            setattr(edit.node, edit.field, edit.value)
        yield


def _rewrites(node: Any, parent: ast.AST, variables: list[str]) -> _Rewrites:
    match node:
        case ast.BinOp():
            yield from _of_arithmetic(node)
        case ast.Call():
            yield from _of_a_call(node)
        case ast.AugAssign(op=op):
            for other, slip in _OPERATORS.get(type(op), {}).items():
                yield slip, _with(node, op=other())
        case ast.Assign([ast.Name() as total], value):
            yield Slip.OVERWRITTEN, ast.AugAssign(total, ast.Add(), value)
        case ast.Assign([first, second], value):
            yield (
                Slip.ONE_ARRAY,
                ast.parse(f"{_code(first, second)} = {_code(value, value)}").body[0],
            )
        case ast.Compare(ops=[op]):
            others = next((group for group in _COMPARISONS if type(op) in group), set())
            for other in sorted(others - {type(op)}, key=str):
                yield Slip.WRONG_COMPARISON, _with(node, ops=[other()])
        case ast.BoolOp(op):
            yield (
                Slip.WRONG_COMPARISON,
                _with(node, op=ast.Or() if type(op) is ast.And else ast.And()),
            )
        case ast.comprehension(ifs=[_, *others]):
            yield Slip.EXTRA_STEP, _with(node, ifs=others)
        case ast.IfExp(_, first, second):
            yield from ((Slip.EXTRA_STEP, branch) for branch in (first, second))
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            yield from ((Slip.OFF_BY_ONE, ast.Constant(step - number)) for step in (-1, 1))
        case ast.UnaryOp(op, operand):
            yield Slip.WRONG_OPERATOR if type(op) is ast.USub else Slip.WRONG_COMPARISON, operand
        case ast.Subscript(value, index, ast.Load()):
            yield Slip.EXTRA_STEP, value
            if isinstance(index, ast.Name):
                yield Slip.WRONG_COMPARISON, _with(node, slice=_filled("~{0}", index))
        case ast.Attribute(value, "T"):
            yield Slip.EXTRA_TRANSPOSE, value
        case ast.Attribute(value, "size"):
            yield Slip.WRONG_FUNCTION, _filled("len({0})", value)
        case ast.Tuple([first, second], ast.Load() | ast.Store()):
            yield Slip.WRONG_ORDER, _with(node, elts=[second, first])
        case ast.Constant(bool(truth)):
            yield Slip.WRONG_COMPARISON, ast.Constant(not truth)
        case ast.Constant(0 | 1 as axis) if (
            isinstance(parent, ast.keyword) and parent.arg == "axis"
        ):
            yield Slip.WRONG_AXIS, ast.Constant(1 - axis)
        case ast.Constant(int(number)) if not isinstance(parent, ast.UnaryOp):
            is_count = isinstance(parent, ast.Subscript | ast.Slice | ast.Tuple) or _counts(parent)
            slip = Slip.OFF_BY_ONE if is_count else Slip.WRONG_NUMBER
            yield from ((slip, ast.Constant(number + step)) for step in (-1, 1))
            for code in [*variables, *(f"len({name})" for name in variables)]:
                yield Slip.FIXED_NUMBER, _filled(code, node)
        case ast.Constant(float()):
            for code in [*variables, *(f"1 / {name}" for name in variables)]:
                yield Slip.FIXED_NUMBER, _filled(code, node)
        case ast.Name("int"):
            yield Slip.INTEGER_TRUNCATION, ast.Name("float", ast.Load())
        case ast.Name(name, ast.Load()) if name in variables:
            for variable in variables:
                if variable != name:
                    yield Slip.WRONG_VARIABLE, _with(node, id=variable)


def _missing_steps(node: Any, parent: ast.AST, variables: list[str]) -> _Rewrites:
    if isinstance(parent, ast.Return | ast.Assign | ast.Lambda | ast.BinOp) and _is_value(node):
        factors = [
            t for v in variables for t in (f"{{0}} * {v}", f"{{0}} / {v}", f"{{0}} / len({v})")
        ]
        for template in [*_FUNCTIONS_LEFT_OUT, *factors]:
            yield Slip.MISSING_STEP, _filled(template, node)


def _of_arithmetic(node: ast.BinOp) -> _Rewrites:
    left, op, right = node.left, node.op, node.right
    for other, slip in _OPERATORS.get(type(op), {}).items():
        yield slip, _with(node, op=other())
    if type(op) is ast.MatMult:
        yield Slip.MISSING_TRANSPOSE, _with(node, left=_filled("({0}).T", left))
        yield Slip.PRODUCT_ORDER, _with(node, left=right, right=left)
        # `theta @ X` would fit as `theta @ X.T` too, but the lessons write `X @ theta`.
        if "theta" not in ast.unparse(left):
            yield Slip.MISSING_TRANSPOSE, _with(node, right=_filled("({0}).T", right))
    elif type(op) in (ast.Sub, ast.Div):
        yield Slip.WRONG_ORDER, _with(node, left=right, right=left)
    if isinstance(right, ast.Constant) and right.value == 2 and type(op) is ast.Mult:
        yield Slip.WRONG_OPERATOR, _with(node, op=ast.Pow())
    if isinstance(left, ast.BinOp):
        yield Slip.PRECEDENCE, _with(left, right=_with(node, left=left.right))
    if isinstance(right, ast.BinOp):
        yield Slip.PRECEDENCE, _with(right, left=_with(node, right=right.left))
    for side, call in [("left", left), ("right", right)]:
        # `len(y - 1)` would mend `len(y) - 1` too, but only by chance.
        if isinstance(call, ast.Call) and len(call.args) == 1 and ast.unparse(call.func) != "len":
            yield Slip.PRECEDENCE, _with(call, args=[_with(node, **{side: call.args[0]})])
    by_one = isinstance(right, ast.Constant) and right.value == 1 and type(op) in (ast.Add, ast.Sub)
    yield Slip.OFF_BY_ONE if by_one else Slip.EXTRA_STEP, left
    yield Slip.EXTRA_STEP, right


def _of_a_call(node: ast.Call) -> _Rewrites:
    function, arguments = node.func, node.args
    field = "attr" if isinstance(function, ast.Attribute) else "id"
    name = getattr(function, field, "")
    for other in next((group for group in _EASILY_CONFUSED if name in group), []):
        if other != name:
            yield Slip.WRONG_FUNCTION, _with(node, func=_with(function, **{field: other}))
    if name == "len" and arguments:
        yield Slip.ROWS_FOR_COLUMNS, _filled("{0}.shape[1]", arguments[0])
    for group, keyword, slip in [
        (_REDUCTIONS, ast.keyword("axis", ast.Constant(0)), Slip.WRONG_AXIS),
        (_REDUCTIONS, ast.keyword("axis", ast.Constant(1)), Slip.WRONG_AXIS),
        (
            _FILLED_ARRAYS,
            ast.keyword("dtype", ast.Name("float", ast.Load())),
            Slip.INTEGER_TRUNCATION,
        ),
    ]:
        if name in group:
            others = [k for k in node.keywords if k.arg != keyword.arg]
            yield slip, _with(node, keywords=[*others, keyword])
    for i in range(len(arguments) - 1):
        swapped = [*arguments[:i], arguments[i + 1], arguments[i], *arguments[i + 2 :]]
        yield Slip.PRODUCT_ORDER if name == "dot" else Slip.WRONG_ORDER, _with(node, args=swapped)
    for i, argument in enumerate(arguments):
        if name == "dot":
            transposed = _replaced(arguments, i, [_filled("({0}).T", argument)])
            yield Slip.MISSING_TRANSPOSE, _with(node, args=transposed)
        is_plain = not ast.unparse(argument)[-1].isdigit()  # a number is changed where it stands
        for template in ("{0} + 1", "{0} - 1") if _counts(node) and is_plain else ():
            shifted = _replaced(arguments, i, [_filled(template, argument)])
            yield Slip.OFF_BY_ONE, _with(node, args=shifted)
    if _counts(node) and len(arguments) == 1:
        from_one = [ast.Constant(1), _filled("{0} + 1", arguments[0])]
        yield Slip.OFF_BY_ONE, _with(node, args=from_one)
    if arguments and isinstance(inner := arguments[0], ast.BinOp) and len(arguments) == 1:
        yield Slip.PRECEDENCE, _with(inner, left=_with(node, args=[inner.left]))
    for i in range(len(node.keywords)):
        yield Slip.EXTRA_STEP, _with(node, keywords=_replaced(node.keywords, i, []))
    if arguments:
        yield Slip.EXTRA_STEP, arguments[0]
    if isinstance(function, ast.Attribute):
        yield Slip.EXTRA_STEP, function.value


def _rearrangements(parent: ast.AST, field: str, body: list[ast.stmt]) -> Iterator[Edit]:
    """Remove a statement, or move it across the edge of a loop or an `if`."""

    def edit(slip: Slip, moved: ast.stmt | ast.expr, change: str, new: list[ast.stmt]) -> Edit:
        return Edit(slip, change, [moved], parent, field, new)

    for i, block in enumerate(body):
        if isinstance(block, ast.If):
            without = _replaced(body, i, block.orelse) or [ast.Pass()]
            yield edit(Slip.EXTRA_STEP, block.test, "remove the branch for `{}`", without)
        if not hasattr(block, "body"):
            yield edit(
                Slip.EXTRA_STEP, block, "remove `{}`", _replaced(body, i, []) or [ast.Pass()]
            )
        if not isinstance(block, ast.For | ast.While | ast.If):
            continue
        word = f"the `{type(block).__name__.lower()}`"
        first, last, inner = block.body[0], block.body[-1], block.body
        moves = [
            (
                last,
                f"move `{{}}` out, to after {word}",
                i,
                i,
                [_with(block, body=inner[:-1]), last],
            ),
            (
                first,
                f"move `{{}}` out, to before {word}",
                i,
                i,
                [first, _with(block, body=inner[1:])],
            ),
        ]
        for after in body[i + 1 : i + 2]:
            grown = _with(block, body=[*inner, after])
            moves.append((after, f"indent `{{}}` into {word}", i, i + 1, [grown]))
        for before in body[max(i - 1, 0) : i]:
            grown = _with(block, body=[before, *inner])
            moves.append((before, f"move `{{}}` into {word}", i - 1, i, [grown]))
        for moved, change, start, end, new in moves:
            if not hasattr(moved, "body"):
                yield edit(Slip.INDENTATION, moved, change, [*body[:start], *new, *body[end + 1 :]])


def _counts(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) in ("range", "np.arange")


def _is_value(node: Any) -> bool:
    return isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store)


def _with(node: Any, **fields: Any) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _filled(template: str, node: ast.expr) -> ast.expr:
    return ast.parse(template.format(f"({ast.unparse(node)})"), mode="eval").body


def _code(*nodes: ast.expr) -> str:
    return ", ".join(map(ast.unparse, nodes))


def _replaced(items: list[Any], position: int, new: list[Any]) -> list[Any]:
    return [*items[:position], *new, *items[position + 1 :]]
