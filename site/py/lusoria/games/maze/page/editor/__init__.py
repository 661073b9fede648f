"""The maze editor: its document, the tools that change it, and its screen."""
