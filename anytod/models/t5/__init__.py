"""T5 1.1, which AnyTOD trains to answer the questions of a text format."""
