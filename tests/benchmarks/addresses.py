"""The pages and calls that are timed on the big database, each at its most costly.

The data download is left out, since its rate limit allows too few for a percentile. So are the
pages of one race, event or sprint, of which the big database has none.
"""

from datetime import UTC, datetime

import httpx

from tests.benchmarks.big_site import BUSIEST

CHART, SHELF = f"/charts/{BUSIEST}", "/shelves/summandum-4"

PLAYER_PAGES = [
    "/",
    "/shelves/summandum-6/",
    f"{CHART}/",
    f"{CHART}/leaderboard/",
    f"{CHART}/leaderboard/?page=5000",
    f"{CHART}/histogram/",
    f"{CHART}/replays/{{time}}/",
    f"{SHELF}/leaderboard/",
    f"{SHELF}/leaderboard/?page=5000",
    "/records/",
    "/progress/",
    "/players/Player%200/",
    "/daily/",
    "/daily/archive/{month}/",
    "/free/",
    "/races/",
    "/help/kakuro/",
    "/account/",
    "/account/reviews/",
    f"{CHART}/review/",
    "/sprints/",
    "/sprints/boards/summandum-6/",
    "/sprints/boards/summandum-6/week/",
    "/learn/",
    "/learn/kakuro/start/",
    "/learn/kakuro/region_sum/",
    "/events/",
    "/events/new/",
    "/own/",
    "/own/kakuro/",
    "/offline/atlas/",
    "/offline/shelves/summandum-6/",
    "/about/",
    "/privacy/",
    "/sitemap.xml",
    "/sitemap-pages.xml",
    "/sitemap-shelves.xml",
    "/sitemap-charts.xml",
    "/api/v1/me/",
    "/api/v1/learn/",
    "/api/v1/sprint-boards/summandum-6/all-time/",
    f"/api/v1{CHART}/review/",
    f"/api/v1{CHART}/saves/",
    "/api/v1/shelves/",
    "/api/v1/me/progress/",
    f"/api/v1{CHART}/standing/",
    f"/api/v1{CHART}/leaderboard/?page=5000",
    f"/api/v1{CHART}/histogram/",
    f"/api/v1{CHART}/replays/{{time}}/",
    f"/api/v1{SHELF}/leaderboard/?page=5000",
    "/api/v1/records/",
    "/api/v1/profile/?name=Player%200",
    "/api/v1/daily/",
    "/api/v1/daily/archive/",
]
# As the player who has a time on every chart.
KEENEST_PAGES = [
    "/",
    f"{CHART}/",
    "/shelves/summandum-6/",
    "/progress/",
    "/players/Player%202/",
    "/account/",
    "/api/v1/me/progress/",
    "/api/v1/profile/?name=Player%202",
]
DESK_PAGES = [
    "/admin/",
    "/admin/charts/shelf/",
    "/admin/charts/shelf/1/change/",
    "/admin/charts/chart/",
    "/admin/charts/chart/?shelf=1",
    "/admin/charts/chart/1/change/",
    "/admin/charts/chart/?p=70",
    "/admin/charts/chart/?q=z",
    "/admin/charts/shelf/1/delete/",
    "/admin/charts/shelf/1/export/",
    "/admin/charts/chart/generate/",
    "/admin/charts/chart/import/",
    "/admin/editor/kakuro/",
    "/admin/moderation/queue/",
    "/admin/moderation/time/",
    "/admin/moderation/time/{time}/",
    "/admin/moderation/time/players/1/",
    "/admin/moderation/decision/",
    "/admin/accounts/player/",
    "/admin/accounts/player/?q=player+999",
]


def find_gaps(served):
    """What fills the gaps in the addresses: the time in last place, and this month."""
    last_page = httpx.get(f"{served.site.url}/api/v1{CHART}/leaderboard/?page=5000").json()
    return {"time": last_page["results"][-1]["id"], "month": f"{datetime.now(UTC):%Y-%m}"}
