"""What a screen may use: its rows, its choices and the prompts that it opens."""
