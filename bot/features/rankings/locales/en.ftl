## Commands

command-leaderboard = This server's best players
command-leaderboard-game = Which game (default: the top of each)
command-leaderboard-period = Which period (default: all time)
command-halloffame = The winners and standings of this server's past seasons and tournaments
command-stats = A player's ratings and results in this server
command-stats-member = Whose (default: yours)
command-replay = The recap and the record of a finished game
command-replay-game = Which game (default: the last one in this channel)
command-unlist = Take one person off this server's leaderboard, or put them back
command-unlist-player = Whom
choice-period-all = All time
choice-period-season = This season
choice-period-30d = Last 30 days

## The end of a game

record-note = Here is the whole game, move by move.

## Leaderboards

leaderboard-title = Leaderboard
leaderboard-key = ? marks a provisional rating, which ranks below the rest
leaderboard-record = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} in { $games ->
    [one] 1 game
   *[other] { $games } games
}
leaderboard-empty = Nobody yet. Finish a game with at least one other person to get on it: `/{ $game } start`
leaderboard-not-on-it = -# You are not on it yet. Finish a game with at least one other person.
season-name = Q{ $quarter } { $year }
season-ends = { $season } ends on { $time }
unlisted = { $name } is off this server’s leaderboard. Their games still count for everyone else.
relisted = { $name } is back on the leaderboard.
button-relist = Put them back
stats-title = 📈 Stats
stats-none = No finished games yet.
stats-rating = Rating **{ $rating }**
stats-best = Best score: { $score }
stats-form = Recent places, latest last: { $places }
stats-practice = Practice: won { $wins } of { $games }
stats-accuracy = Accuracy **{ $accuracy }**
stats-accuracy-moved = Accuracy { $before } → **{ $now }**
stats-accuracy-latest = -# Latest last: { $accuracies }
stats-accuracy-unjudged = -# { $count ->
    [one] The coach has 1 game still to judge.
   *[other] The coach has { $count } games still to judge.
}
stats-rivalry = Against them, you have won { $ahead }, lost { $behind } and tied { $level }
stats-tournaments-won = { $count ->
    [one] 🏆 Tournament winner: { $date }
   *[other] 🏆 { $count } tournaments won, the last on { $date }
}
stats-season = This season: **{ $rating }**, ranked { $rank }
stats-seasons-won = 🏆 Season winner: { $seasons }
stats-puzzle = 🧩 Puzzle streak: **{ $days }** (best { $best })
season-over = { $season } is over
season-no-winner = Nobody played the six rated games that a title takes.
season-afresh = -# A new season has begun, and its ratings start afresh.
season-won = 🏆 You have won the { $season } season of { $game }!
season-empty = No ratings are kept from this season.
button-season-standings = Final standings
sheet-note = Here are the standings, for Excel or Google Sheets.
sheet-leaderboard = Game, Rank, Name, Rating, Provisional, Wins, Games
fame-open-season = Open a season’s standings
fame-open-tournament = Open a tournament’s standings
fame-title = Hall of fame
fame-season = **Season { $season }**
fame-tournaments = **Tournaments**
fame-tournament = -# { $date } · { $people } players
fame-empty = Nobody yet.
fame-next = -# The top member on { $time } comes next. It takes six rated games this season.
fame-and-more = { $some } and { $more } more

## Refusals: why, and what would work

refusal-no-replay = No game has finished in this channel yet. Use the `game` option to pick one from elsewhere.
refusal-may-not-unlist = That is for members who can Manage Messages. Ask one of them.
refusal-no-such-player = I can’t tell who that is. Type `/unlist` and pick someone from the list.
