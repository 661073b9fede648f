"""The house rule: a bot may use a game's rules, and not our solvers or built-in bots."""

import ast
import re
from collections.abc import Iterator

from lusoria import catalog
from lusoria.core.errors import BadInput

_OUR_MODULE = re.compile(r"lusoria(\.\w+)+")


def rule_modules(game: str) -> list[str]:
    return [f"lusoria.games.{game}.{name}" for name in catalog.entry(game).arena.rule_modules]


def check(game: str, filename: str, code: ast.Module) -> None:
    """Raises `BadInput` if this file breaks the rule."""
    allowed = [f"{module}." for module in ("lusoria.core", *rule_modules(game))]
    solver_methods = catalog.entry(game).arena.solver_methods

    def refusal(line: int, what: str) -> BadInput:
        return BadInput(f"{filename}, line {line}: {what}, against the house rule of no solvers.")

    for line, name in imports(code):
        dotted = f"{name.removesuffix('.*')}."
        is_allowed = any(dotted.startswith(each) or each.startswith(dotted) for each in allowed)
        if dotted.startswith("lusoria.") and not is_allowed:
            raise refusal(line, f"it imports {name}")
    for node in ast.walk(code):
        match node:
            case ast.Attribute(ast.Name(owner), name) if name in solver_methods:
                if owner in _names_of_seen(code):
                    raise refusal(node.lineno, f"it uses {owner}.{name}")


def imports(code: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(code):
        match node:
            case ast.Import(names):
                yield from ((node.lineno, alias.name) for alias in names)
            case ast.ImportFrom(module, names):
                prefix = f"{module}." if module else ""
                yield from ((node.lineno, prefix + alias.name) for alias in names)
            case ast.Call(args=[ast.Constant(str(name)), *_]) if _OUR_MODULE.fullmatch(name):
                yield node.lineno, name


def _names_of_seen(code: ast.Module) -> set[str]:
    functions = (node for node in ast.walk(code) if isinstance(node, ast.FunctionDef))
    moves = (function for function in functions if function.name == "move")
    return {"seen", *(parameter.arg for move in moves for parameter in move.args.args[-1:])}
