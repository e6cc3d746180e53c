"""Signed firmware images, in MCUboot's format."""
