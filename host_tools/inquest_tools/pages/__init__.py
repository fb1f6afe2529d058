"""Makes the pages in web/ ready for a browser: as a site holds them, or as a handheld does."""
