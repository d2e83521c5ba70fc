"""The conversations of `dobbeltafel setup`."""
