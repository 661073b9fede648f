"""The files that Resk reads and writes, besides its links."""
