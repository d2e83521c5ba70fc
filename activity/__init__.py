"""The front end in a browser: the live table, as a Discord Activity or by a personal link."""
