"""The one exception that is shown to people."""


class InklingError(Exception):
    """A failure whose message names its cause in one line."""
