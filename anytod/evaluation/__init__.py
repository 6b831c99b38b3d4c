"""Scores a model on a corpus or a task, and writes the results."""
