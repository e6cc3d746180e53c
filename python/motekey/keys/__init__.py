"""Keys: what each kind can do, the forms that they are stored in, and the public classes."""
