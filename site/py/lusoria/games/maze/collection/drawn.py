"""The collection's small mazes. They are released: scores and bots rely on every tile."""

DRAWINGS = {
    "Test": """
rewards: o=1 C=0 E=0

  o
  |
C-x-E
  |
  S
""",
    "Hello Maze": """
rewards: C=1 E=1

o   o
|   |
o-o-o
|   |
S   C-E
""",
    "Exit": """
rewards: C=1 E=1

      o-o
      | |
E-S-o-o-o-o-C
      | |
      o-o
""",
    "Loops": """
rewards: C=1 E=1

S-o
| |
o-o-o
  | |
 -o-C-o-
    | |
    o-o-o
      | |
  E-o-o-o
""",
    "Easy deal": """
rewards: C=1 E=1

S-o-o-o-o
  |     |
  o-o-o o
  |   | |
  o E-C o
  |     |
  o-o-o-o
""",
    "Michiel": """
rewards: o=2 C=0 E=0

   o-o       o-o
   | |       | |
   o o-o   o-o o
   |   |   |   |
   o   o-C-o   o
   |     |     |
   o     o     o
   |     |     |
   o     o     o
   |           |
-x-S           E-x-
""",
    "Dig Down": """
rewards: C=1 E=1

      |
    C-S-E
      |
  o-o-o
  |   |
o-o   o-o-o
      |   |
    o-o   o-o
      |
o-o-o-o-o
  |   |
  o-o-o-o-o-o
      |
""",
    "Gradius Pathways": """
rewards: C=1 E=1

o-o-o
  | |
o-o-o-o-o-o
  |     |
S-o-o-o-o-o-C-E
  |     |
o-o-o-o-o-o
  | |
o-o-o
""",
    "O Contra": """
rewards: C=3 E=3

  o-o-o-o-o
  |       |
  o x-o-x o
  | |   | |
S-o o-C o-o
  | |   | |
  o x-o-x o
  |       |
  o-o-E-o-o
""",
    "Glasses": """
rewards: C=1 E=1

-S-o-o                 o-o-E-
     |                 |
     o                 o
     |                 |
     o-o-o-o     o-o-o-o
     |     |     |     |
     o     o-C-o-o     o
     |     |     |     |
     o-o-o-o     o-o-o-o
""",
    "Reverse": """
rewards: C=3 E=3

    o
    |
  o-o
  | |
E-o-o-o-o-o-o-o-o
  | |       |   |
  o-o       o   o
    |       |   |
    o       o   o
            |   |
            o   o
            |   |
C-x-x-S-x-x-o-o-o
""",
    "Egg": """
rewards: o=2 C=5 E=6

      S
      |
    o-o-o
    |   |
  o-o o-o-o
  |   |   |
o-o-o x-x o-o
|     | |   |
o-o-o C-x o-o
  |       |
  o-o-o-o-o
    |   |
    o-E-o
""",
}

EARLIER_DRAWINGS = {
    "Gradius Pathways": """
rewards: C=1 E=1

 o-o-o
   | |
-o-o-o-o-o-o-
   |     |
 S-o-o-o-o-o-C-E
   |     |
-o-o-o-o-o-o-
   | |
 o-o-o
""",
    "Egg": """
rewards: o=2 C=5 E=6

      |
      S
      |
    o-o-o
    |   |
 -o-o o-o-o-
  |   |   |
o-o-o x-x o-o
|     | |   |
o-o-o C-x o-o
  |       |
 -o-o-o-o-o-
    |   |
    o-E-o
      |
""",
}
"""With the portals that misled bots which count coordinates. Stored walks may still be in these."""
