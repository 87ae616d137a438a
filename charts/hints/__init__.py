"""Steps put into words and pictures. Each game’s own wording is in `charts/games/`."""
