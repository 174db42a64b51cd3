"""Dark Tower, in two layers: the tower, which knows no map, and the journey, which presses its keys."""
