"""Aapje's command and buttons."""
