"""The analysis board: a position painted or read from a screenshot, with its odds and next move."""
