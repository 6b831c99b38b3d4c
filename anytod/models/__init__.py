"""T5 and its decoding: pure Flax, with no files and no gin."""
