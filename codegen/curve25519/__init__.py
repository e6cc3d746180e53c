"""What X25519 and Ed25519 need on every core: the field's contract, formulas and constants."""
