def format_time(time_ms: int) -> str:
    """83456 as 1:23.4, cut and never rounded up. `formatTime` is its twin in the browser."""
    minutes, tenths = divmod(int(time_ms) // 100, 600)
    hours, minutes = divmod(minutes, 60)
    lead = f"{hours}:{minutes:02}" if hours else minutes
    return f"{lead}:{tenths // 10:02}.{tenths % 10}"


def format_seconds(time_ms: int) -> str:
    """83456 as 1:23."""
    return format_time(time_ms).partition(".")[0]
