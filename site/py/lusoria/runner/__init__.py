"""Runs bots that users wrote, for the page and the command line alike."""
