"""The maze: bank every reward and get out, through doors that may be portals."""
