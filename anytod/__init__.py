"""AnyTOD: task-oriented dialogue from a schema and a policy program."""

__version__ = "0.1.0"
