"""The base station: the network's authority, and the far end of every reading."""
