import json

from leaderboard.accounts.export import export_json


def export_data(player):
    return json.loads("".join(export_json(player)))
