"""Dog Man: Attack of the Fleas. The Supa Buddies work together to shrink a robot before it crosses town."""
