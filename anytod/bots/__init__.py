"""A designer's folder: load it, check it, talk to it and test it."""
