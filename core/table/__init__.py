"""A table for one evening: its seats, host and clock, and the commands that change them."""
