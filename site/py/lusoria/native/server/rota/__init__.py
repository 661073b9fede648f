"""The ROTA challenge over HTTP."""
