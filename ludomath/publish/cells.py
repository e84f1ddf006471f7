"""What a code cell does, as far as reading it can tell."""

import ast
import re

_SET_UP_CALLS = tuple(
    f"{module}{name}(" for name in ("language", "show", "ask") for module in ("", "ludomath.")
)


def _statements(source: str) -> list[ast.stmt] | None:
    try:
        return ast.parse(re.sub(r"(?m)^[%!].*", "", source)).body
    except SyntaxError:
        return None


def is_set_up(source: str) -> bool:
    """Whether a cell only imports, sets the language and shows panels.

    >>> is_set_up("%matplotlib inline\\nimport ludomath\\nludomath.language('fr')"), is_set_up("d6.mean()")
    (True, False)
    """
    statements = _statements(source)
    return statements is not None and all(
        isinstance(each, ast.Import | ast.ImportFrom) or ast.unparse(each).startswith(_SET_UP_CALLS)
        for each in statements
    )


def imports_of(source: str) -> list[str]:
    statements = _statements(source) or []
    return [ast.unparse(each) for each in statements if isinstance(each, ast.Import | ast.ImportFrom)]
