"""The screens of Deception."""
