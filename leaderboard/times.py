from django.utils.formats import get_format


def format_seconds(time_ms: int) -> str:
    """83456 as 1:23."""
    minutes, seconds = divmod(int(time_ms) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    lead = f"{hours}:{minutes:02}" if hours else minutes
    return f"{lead}:{seconds:02}"


def format_time(time_ms: int) -> str:
    """83456 as 1:23.4, cut and never rounded up. `formatTime` is its twin in the browser."""
    return f"{format_seconds(time_ms)}{get_format('DECIMAL_SEPARATOR')}{int(time_ms) // 100 % 10}"
