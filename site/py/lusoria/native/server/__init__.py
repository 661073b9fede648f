"""`lusoria serve`: the site and the three bot protocols, from one process."""
