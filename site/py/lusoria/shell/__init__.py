"""The frame around every game: pure logic and markup, with the browser behind `Port`."""
