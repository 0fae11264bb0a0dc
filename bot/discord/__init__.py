"""All that touches discord.py, apart from each game's own cog."""
