"""The `rumpus` command."""
