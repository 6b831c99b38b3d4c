"""`t5x sweep`: one training run for each point of a grid, and their scores."""
