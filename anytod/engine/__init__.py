"""Training on NumPy batches: the step, sharding, optimisers and checkpoints."""
