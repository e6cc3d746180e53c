"""The Koblitz curves over binary fields."""
