"""The built-in explorers. They see what any bot sees, and no more."""
