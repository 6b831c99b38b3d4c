"""The `anytod` and `t5x` commands."""
