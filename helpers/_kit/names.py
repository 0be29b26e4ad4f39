"""The names that a cell's code sets and needs. Both raise SyntaxError if it is not Python."""

import symtable
from collections.abc import Iterator


def names_set_by(source: str) -> set[str]:
    symbols = symtable.symtable(source, "<cell>", "exec").get_symbols()
    return {one.get_name() for one in symbols if one.is_assigned() or one.is_imported()}


def names_borrowed_by(source: str) -> list[str]:
    """Those that it reads and does not set, and so expects from the cells above."""
    own = names_set_by(source)
    read = _globals_read(symtable.symtable(source, "<cell>", "exec"))
    return [name for name in read if name not in own]


def _globals_read(scope: symtable.SymbolTable) -> Iterator[str]:
    for symbol in scope.get_symbols():
        if symbol.is_global() and symbol.is_referenced():
            yield symbol.get_name()
    for inner in scope.get_children():
        yield from _globals_read(inner)
