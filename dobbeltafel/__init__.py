"""Wiring: the command line, configuration and the practice table."""
