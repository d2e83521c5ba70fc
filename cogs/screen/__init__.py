"""Brings each table's channel to match the state: the last ending, the table, the cups and what stands under them."""
