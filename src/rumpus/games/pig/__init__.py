"""Pig, the public-domain dice game: the worked example of a game folder."""
