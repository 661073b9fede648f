"""The files that hold a maze. `reading.read_maze` tells them apart."""
