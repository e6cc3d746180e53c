"""The co-processors' register map."""
