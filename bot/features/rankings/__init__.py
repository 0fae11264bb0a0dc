"""Leaderboards, stats, the hall of fame and replays."""
