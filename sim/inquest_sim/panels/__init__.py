"""Models of the panel controllers, and of the ink that they move."""
