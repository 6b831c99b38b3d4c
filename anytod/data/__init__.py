"""Turns a task into packed batches. It needs no TensorFlow once the cache is filled."""
