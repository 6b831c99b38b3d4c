"""How a parser says that it will not read a text."""


class Refusal(Exception):
    """The text is no value of the slot's type."""


class Unclear(Refusal):
    """The text was meant as such a value, but is impossible or can be read in two ways.

    The message is a hint for the user, or empty.
    """
