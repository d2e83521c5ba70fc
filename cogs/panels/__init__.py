"""The private panels: `/settings`, a table's settings and `/me`."""
