refusal-not-saved = I could not save that, so nothing has changed. Tell the bot’s host, whose log says why.
refusal-disk-full = I could not save that, so nothing has changed. The bot’s disk may be full: tell its host, then try again.
refusal-database-locked = I could not save that, so nothing has changed. Another program has locked the bot’s database: try again in a moment, and tell the host if it goes on.
