"""Builds the browser version as a static site, and serves it locally."""
