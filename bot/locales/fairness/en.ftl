command-table-stop = Vote to end the game early
command-table-kick = Remove a player (for the lobby's host, or a moderator who is not playing)
command-unlist = Take one person off this server's leaderboard, or put them back
command-unlist-player = Whom

offer-replace =
    The table in this channel is paused. You can end it and start yours.
    -# If two people have moved, computers finish their game and it counts.
left-game = A computer plays for you now. `/{ $game } join` takes your seat back. If you stay out, you rank below everyone who plays on.
voted = Your vote to stop is counted. It lapses with your next move.
voted-to-play-out = Your vote to stop is counted, until your next move. Someone has given up, so computers would finish the game and it would count.
playing-out = Computers are finishing the game, and the result counts.
closed-ending = 🤖 The game could not go on, so computers are finishing it.

standings-rating-short = { $rating } ({ $change })
standings-played-out = -# 🤖 The game ended early, and computers played it out.
standings-quit = did not finish, so ranks below those who did
standings-played-for = mostly played by a computer, so ranks below those who played
standings-excused = a computer finished for them
standings-gone = no longer in this server
practice-too-few-own-moves = Practice game: fewer than two people played for themselves.

unlisted = { $name } is off this server’s leaderboard. Their games still count for everyone else.
relisted = { $name } is back on the leaderboard.
button-relist = Put them back

privacy-erase-warning = This erases your id, name, ratings and stats in **every server**, for good. It counts as leaving any running game. Messages already posted in Discord stay.

refusal-not-host = Only the host can do that. Ask { $due }. If they do nothing for { $hours ->
    [1] { $minutes } min
   *[other] { $hours } hours
}, anyone seated can.
refusal-own-table = A moderator has no extra powers in a game or tournament that they play in, or in which a moderator played and then erased their data.
refusal-not-in-server = You are no longer in this game’s server, so a computer has your seat.
refusal-not-yours-to-replace = It is paused. Its players or a moderator from outside it can replace it now, and anyone can in { $minutes } min.
refusal-may-not-unlist = That is for members who can Manage Messages. Ask one of them.
refusal-no-such-player = I can’t tell who that is. Type `/unlist` and pick someone from the list.

privacy-hidden = Nobody can see your data any more, but I could not wipe it all from my disk. I will when I next start: please tell the bot’s host.

command-halloffame = The winners of this server's past seasons and tournaments
choice-period-season = This season
season-name = Q{ $quarter } { $year }
season-ends = { $season } ends on { $time }
fame-title = Hall of fame
fame-season = **Season { $season }**
fame-tournaments = **Tournaments**
fame-tournament = -# { $date } · { $people } players
stats-tournaments-won = { $count ->
    [one] 🏆 Tournament winner: { $date }
   *[other] 🏆 { $count } tournaments won, the last on { $date }
}
fame-empty = Nobody yet.
fame-next = -# Whoever tops this season’s leaderboard on { $time } comes next.
fame-and-more = { $some } and { $more } more
stats-season = This season: **{ $rating }**, ranked { $rank }
stats-seasons-won = 🏆 Season winner: { $seasons }
settings-reset-warning = This wipes everyone’s ratings, wins and stats in this server for good, this season’s too. Replays and the hall of fame stay.

privacy-body =
    Once you play, Paddock keeps:
    - your Discord id and display name, to know your seat and list you
    - your moves and secret cards, so that games survive a restart and can be replayed
    - your results, ratings, accuracy and titles in each server
    - your latest puzzle answer, and your streak
    - your language, and how you want DMs and alerts

    It never reads what you write. A server’s data is erased 30 days after Paddock is removed from it. The host’s backups keep what they held.
