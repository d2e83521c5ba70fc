"""The checks of `dobbeltafel doctor`: on this computer, at Discord, and in one voice channel."""
