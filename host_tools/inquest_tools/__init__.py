"""The `inquest` command."""
