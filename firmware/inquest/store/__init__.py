"""Everything that is kept on flash."""
