"""Finds a public Python name, and lists its parameters."""

import inspect
from importlib import import_module


def find(dotted):
    module, _, path = dotted.partition(":")
    found = import_module(module)
    for name in path.split("."):
        fields = getattr(found, "__dataclass_fields__", {})
        found = fields[name] if name in fields else getattr(found, name)
    return found


def parameters(found):
    """Names in order, with "=" after those that may be left out. None for what is not called."""
    if not (inspect.isfunction(found) or inspect.ismethod(found) or inspect.isclass(found)):
        return None
    if inspect.isclass(found) and issubclass(found, Exception):
        return None
    listed = inspect.signature(found).parameters.values()
    return [each.name + "=" * (each.default is not each.empty) for each in listed]
