"""The command line and the server. Never sent to the browser."""
