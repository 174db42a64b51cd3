"""One sitting: seats, commands, undo and who is told what."""
