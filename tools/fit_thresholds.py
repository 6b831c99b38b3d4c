"""Fits the thresholds of the ask format on held-out bots, and measures its calibration."""
