"""The pictures that the bot posts. Values in, PNG bytes and alt text out; safe to call from any thread."""
