"""T5's weights on disk: our checkpoints and adapters, Transformers' layout and T5X's."""
