"""Keeps docs/figures.csv, and the parts of the manual that are made from it."""
