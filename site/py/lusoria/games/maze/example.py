"""The maze of the published rules, which the page opens first."""

from lusoria.games.maze.formats.drawing import read_drawing

EXAMPLE = read_drawing("""
name: Example Maze

    |
o-S-o-x-C-o-o-E-o
    |         |
    o         o
    |         |
   -o-o-C-o-E-x-
    |
""")
