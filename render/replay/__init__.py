"""A replayed record in words, pictures and sound."""
