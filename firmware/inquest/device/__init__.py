"""The hardware: the only package that knows `machine`."""
