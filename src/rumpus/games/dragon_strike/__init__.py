"""Dragon Strike (2002): steal two jewels, then the golden eggs, under the dragon's swinging neck."""
