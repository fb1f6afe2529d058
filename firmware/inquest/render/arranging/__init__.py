"""Decides where everything on a page goes, and what gives way when not all of it fits."""
