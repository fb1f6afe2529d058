"""Inquest: hidden-role murder games on an e-ink handheld."""

VERSION = "0.1.0"
