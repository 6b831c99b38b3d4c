"""What `t5x train`, `eval` and `infer` do, on plain settings."""
