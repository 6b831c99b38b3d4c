"""Model families. `registry.py` lists them, and `family.py` says what each must offer."""
