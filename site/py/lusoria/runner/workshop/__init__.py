"""The bot workshop's state and views. They are pure; `lusoria.browser.workshop` runs them."""
