"""The virtual Wi-Fi and its sockets."""
