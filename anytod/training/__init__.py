"""`t5x train`, and the commands around it: checks, plans and sweeps."""
