"""The files that any model is stored in: checkpoints, tensors and vocabularies."""
