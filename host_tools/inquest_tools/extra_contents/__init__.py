"""What the extras hold: a language's files, and the cards' pictures. extras.py lists them."""
