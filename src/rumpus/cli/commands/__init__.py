"""One module for each command, with a Typer `app`. Heavy imports wait until the command runs."""
