"""What differs for a plain maze: its moves, its clock, its screen and its sizes."""
