"""The current state: a table with its seats, host and clock, its people, its server, and a viewer's rights."""
