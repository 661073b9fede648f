"""The bot workshop's state and views. They are pure; `browser.workshop_screen` runs them."""
