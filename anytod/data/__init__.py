"""From a task's name to packed batches, with no TensorFlow once the cache is warm."""
