"""The ECC core's microcode."""
