"""The maze editor: a draft, the tools that change it, and its screen."""
