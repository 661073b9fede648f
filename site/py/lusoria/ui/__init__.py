"""What pages share: events, effects, markup and widgets. Pure, like the engines."""
