"""The virtual chip and what is soldered to it, as the firmware meets them at the pins."""
