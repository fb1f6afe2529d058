"""The screens, and pieces of screens, that the games share."""
