"""Perudo's commands and buttons."""
