"""The public names for adding a tracker, a corpus or a model family. See docs/extending.md."""
