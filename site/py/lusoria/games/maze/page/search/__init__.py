"""`#search`: a search or a generator at work, on the replay bar. It is fetched late."""
