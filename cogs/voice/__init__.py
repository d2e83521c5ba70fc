"""The table's life in a voice channel: who is there, the channel's status, and the sound."""
