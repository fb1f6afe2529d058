"""The screens of Cold Case."""
