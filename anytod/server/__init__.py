"""Serves a bot over HTTP."""
