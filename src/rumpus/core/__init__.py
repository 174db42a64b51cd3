"""The game contract, chance, events and records."""
