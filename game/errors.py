class ChartError(ValueError):
    """Input that makes no chart. The message is for people, and names the cause and the place."""
