"""What a player can do with their stored data, and how long a server's is kept."""
