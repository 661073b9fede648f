"""Four games whose engines are pure Python. `lusoria.catalog` is the way in."""
