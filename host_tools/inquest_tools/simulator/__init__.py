"""What the commands need round the simulator: real MicroPython, a served board and a table view."""
