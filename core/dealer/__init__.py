"""The one way in: lock, run a command, store, tell the listeners."""
