"""Players: what one may be called, and the file that lists a table of them."""
