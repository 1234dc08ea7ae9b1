"""A small AlphaZero on NumPy, checked against the solver. Run `python3 -m alphazero --help`."""
