"""The commands. Heavy imports wait until the command runs."""
