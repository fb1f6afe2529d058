"""What is slow to build or to fetch, kept in the user's cache folder."""
