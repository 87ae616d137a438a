"""How a player stands beyond one leaderboard: dailies, histograms, shelves, records, replays."""
