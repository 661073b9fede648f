"""`--no-solvers`: a bot may use a game's rules, and not our solvers or built-in bots.

It reads the code, so it stops the honest mistake and the lazy one. It is no sandbox.
"""

import ast
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from lusoria import catalog
from lusoria.core.errors import BadInput

_OUR_MODULE = re.compile(r"lusoria(\.\w+)+")


def check(game: str, path: Path, tree: ast.Module, parse: Callable[[Path], ast.Module]) -> None:
    """Raises `BadInput` if the bot breaks the rule, or a file beside it that it imports does."""
    arena = catalog.entry(game).arena
    allowed = ["lusoria.core.", *(f"lusoria.games.{game}.{name}." for name in arena.rule_modules)]
    files, read = [(path, tree)], {path}

    def refusal(file: Path, line: int, what: str) -> BadInput:
        return BadInput(f"{file}, line {line}: {what}, against the house rule of no solvers.")

    for file, code in files:
        for line, name in _imports(code):
            dotted = f"{name.removesuffix('.*')}."
            is_allowed = any(dotted.startswith(each) or each.startswith(dotted) for each in allowed)
            if dotted.startswith("lusoria.") and not is_allowed:
                raise refusal(file, line, f"it imports {name}")
            for helper in _helpers(name, path.parent, file.parent):
                files += [] if helper in read else [(helper, parse(helper))]
                read.add(helper)
        for node in ast.walk(code):
            match node:
                case ast.Attribute(ast.Name(owner), name) if name in arena.solver_methods:
                    if owner in _names_of_seen(code):
                        raise refusal(file, node.lineno, f"it uses {owner}.{name}")


def _imports(code: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(code):
        match node:
            case ast.Import(names):
                yield from ((node.lineno, alias.name) for alias in names)
            case ast.ImportFrom(module, names):
                prefix = f"{module}." if module else ""
                yield from ((node.lineno, prefix + alias.name) for alias in names)
            case ast.Call(args=[ast.Constant(str(name)), *_]) if _OUR_MODULE.fullmatch(name):
                yield node.lineno, name


def _helpers(name: str, *folders: Path) -> Iterator[Path]:
    for folder in folders:
        for part in name.split("."):
            folder /= part
            yield from filter(Path.is_file, (folder.with_suffix(".py"), folder / "__init__.py"))


def _names_of_seen(code: ast.Module) -> set[str]:
    functions = (node for node in ast.walk(code) if isinstance(node, ast.FunctionDef))
    moves = (function for function in functions if function.name == "move")
    return {"seen", *(parameter.arg for move in moves for parameter in move.args.args[-1:])}
