"""How a screen becomes pixels on a panel of any size: type, layout, painting and refreshes."""
