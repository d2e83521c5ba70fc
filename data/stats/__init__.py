"""Keeping figures as the games go, and reading them back."""
