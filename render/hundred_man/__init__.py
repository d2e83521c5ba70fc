"""The 100 man in words and pictures."""
