"""A maze on paper and on the screen: where its tiles lie, and how they are drawn."""
