"""What every game shares. Standard library only, no I/O and no clock."""
