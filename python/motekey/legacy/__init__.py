"""Schemes for talking to old deployments, and for comparisons. docs/legacy/ says how weak each is.

Each is a submodule that is imported by name, and the names in its `__all__` are public.
"""
