"""Keeps docs/figures.csv, and the tables of the manual that are made from it."""
