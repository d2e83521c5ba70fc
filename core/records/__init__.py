"""Game records: a game written down as JSON, and played again through the real rules."""
