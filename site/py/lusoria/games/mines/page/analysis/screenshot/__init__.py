"""The analysis board while it has a screenshot. It is downloaded with the reader."""
