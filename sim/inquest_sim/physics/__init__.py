"""What every model rests on: time, the charge that it draws, and the faults that stop it."""
