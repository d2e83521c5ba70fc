"""What people and the clock can do to a table or a server, and the drafts that they work on."""
