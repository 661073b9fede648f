"""The reference for a game's `seen`, read from the docstrings in its source."""

import ast
from collections.abc import Iterator
from functools import cache
from inspect import cleandoc
from itertools import pairwise
from typing import NamedTuple


class Member(NamedTuple):
    name: str
    parameters: str
    """With their brackets, for a method. Empty for a field or a property."""
    type: str
    about: str


class Topic(NamedTuple):
    name: str
    about: str
    members: tuple[Member, ...]


@cache
def topics(source: str, seen_class: str) -> tuple[Topic, ...]:
    """The class that a bot is given, then the module's other classes that it mentions."""
    classes = {node.name: node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)}
    found = [_topic(classes.pop(seen_class))]
    for topic in found:
        mentioned = " ".join(member.type for member in topic.members)
        found += [_topic(classes.pop(name)) for name in list(classes) if name in mentioned]
    return tuple(found)


def _topic(node: ast.ClassDef) -> Topic:
    members = tuple(member for member in _members(node) if not member.name.startswith("_"))
    return Topic(node.name, ast.get_docstring(node) or "", members)


def _members(node: ast.ClassDef) -> Iterator[Member]:
    for statement, following in pairwise([*node.body, None]):
        match statement, following:
            case ast.AnnAssign(ast.Name(name), annotation), ast.Expr(ast.Constant(str(about))):
                yield Member(name, "", _spelt(annotation), cleandoc(about))
            case ast.AnnAssign(ast.Name(name), annotation), _:
                yield Member(name, "", _spelt(annotation), "")
            case ast.FunctionDef() as function, _:
                about = ast.get_docstring(function) or ""
                yield Member(function.name, _parameters(function), _spelt(function.returns), about)


def _parameters(function: ast.FunctionDef) -> str:
    if any("property" in ast.unparse(decorator) for decorator in function.decorator_list):
        return ""
    return f"({', '.join(parameter.arg for parameter in function.args.args[1:])})"


def _spelt(annotation: ast.expr | None) -> str:
    return ast.unparse(annotation).strip("'") if annotation else ""
