"""Reading a table from its stored log, and appending to that log."""
