"""The chat's side of the live table: its button, and the answers that it needs from Discord."""
