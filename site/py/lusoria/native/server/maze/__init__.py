"""The maze contest over HTTP."""
