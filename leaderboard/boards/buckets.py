"""The spans in which times are counted. Slower ones are wider, so a chart has a few hundred."""

SECOND, MINUTE, HOUR = 1000, 60_000, 3_600_000

# (end, grain): times below the end are counted in spans of the grain. Each grain divides the next.
GRAINS = ((MINUTE, SECOND), (5 * MINUTE, 5 * SECOND), (HOUR, 30 * SECOND), (6 * HOUR, 5 * MINUTE))
LAST_BUCKET_MS = GRAINS[-1][0]


def grain_at(time_ms: int) -> int:
    return next((grain for end, grain in GRAINS if time_ms < end), GRAINS[-1][1])


def bucket_start(time_ms: int) -> int:
    return min(time_ms - time_ms % grain_at(time_ms), LAST_BUCKET_MS)
