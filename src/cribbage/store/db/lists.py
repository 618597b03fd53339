"""`IN` with a list of any length as one value, so that a statement is prepared only once."""

from typing import Any

from sqlalchemy import JSON, ColumnElement, FunctionElement, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

_SQL = {
    "sqlite": "{} IN (SELECT value FROM json_each({}))",
    "postgresql": "{} = ANY(ARRAY(SELECT json_array_elements_text({})))",
}


class _OneOf(FunctionElement[Any]):
    inherit_cache = True


@compiles(_OneOf)
def _compile(element: _OneOf, compiler: SQLCompiler, **options: Any) -> str:
    parts = (compiler.process(part, **options) for part in element.clauses)
    return _SQL[compiler.dialect.name].format(*parts)


def one_of(column: ColumnElement[str], name: str = "ids") -> ColumnElement[bool]:
    """Run the statement with a list of texts under that name."""
    return _OneOf(column, bindparam(name, type_=JSON))
