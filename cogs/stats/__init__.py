"""`/leaderboard`, `/stats` and `/recap`, and an admin's exports and seasons."""
