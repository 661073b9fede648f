"""What `build.py` runs. None of it is shipped."""
