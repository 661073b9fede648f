"""Four games whose engines are pure Python. `lusoria.catalog` is the way in."""

__version__ = "2.0.0"
