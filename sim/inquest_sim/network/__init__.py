"""The virtual Wi-Fi, its sockets, and the phones on it."""
