"""Deception."""
