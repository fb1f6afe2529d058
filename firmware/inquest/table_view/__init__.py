"""The table view: what is public, laid out for a page and served over Wi-Fi."""
