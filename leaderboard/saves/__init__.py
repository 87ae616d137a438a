"""Copies of begun charts, which let a player carry on at another device.

The server keeps each device's history as it is told, and never judges between them. Nothing here
writes to an attempt.
"""
