"""Text that a user wrote: read from a file, parsed, and safe to print."""
