# Every word that a player reads, in Fluent syntax (https://projectfluent.org).
# A line that continues a message may not start with an asterisk, a bracket or a full stop.

language-name = English
none = none
computer = Computer { $number }
erased = Former player
addressed = { $name }
apology = Sorry, something went wrong on my side. The game is safe, so please try again.

## Commands

command-help = What Paddock is, and a way into a game
command-privacy = See, copy or erase what Paddock keeps about you, and turn DMs on or off
command-games = Your tables, those waiting on you first, and how you hear of your turn
command-games-alerts = How to tell you that it is your turn, at every table
command-leaderboard = This server's best players
command-leaderboard-game = Which game (default: the top of each)
command-leaderboard-period = Which period (default: all time)
command-halloffame = The winners of this server's past seasons and tournaments
command-stats = A player's ratings and results in this server
command-stats-member = Whose (default: yours)
command-replay = The recap and the record of a finished game
command-replay-game = Which game (default: the last one in this channel)
command-settings = This server's language and defaults, and resetting its leaderboard
command-settings-language = The language of public messages
command-settings-clock = The default time for a move
command-unlist = Take one person off this server's leaderboard, or put them back
command-unlist-player = Whom

command-table-start = Open a table in this channel
command-table-start-computers = How many computer players to seat
command-table-start-difficulty = How well the computers play (default: normal)
command-table-start-clock = Time for each move (default: the server's, or 5 minutes)
command-table-start-thread = Play in a new thread, to keep this channel quiet
command-table-join = Take a seat, or take your seat back
command-table-leave = Leave the table; in a running game, a computer takes over
command-table-begin = Begin the game (for the host)
command-table-board = Post the board again, at the bottom of the channel
command-table-hand = See your secrets, in private
command-table-log = See every move of this game, in private
command-table-rules = How to play
command-table-stop = Vote to end the game early
command-table-kick = Remove a player (for the lobby's host, or a moderator who is not playing)
command-table-kick-member = Whom to remove

choice-clock-30 = 30 seconds
choice-clock-90 = 90 seconds
choice-clock-300 = 5 minutes
choice-clock-86400 = 1 day
choice-difficulty-easy = Easy
choice-difficulty-normal = Normal
choice-difficulty-hard = Hard
choice-alerts-mention = Alert me with a mention
choice-alerts-dm = Alert me by DM
choice-alerts-none = No alerts
choice-period-all = All time
choice-period-season = This season
choice-period-30d = Last 30 days
choice-language-auto = Language of whoever starts a table

## Help

help-title = 🏁 Paddock
help-lead = Pick a game to open a table here. Friends can join, or you can play the computer.
help-dm = Games are played in a server. Invite me to yours, then type `/help` in one of its channels.
help-players = { $least }–{ $most } players
help-more =
    💡 Learn: **Hint**, **Review**, `/puzzle`
    🏆 Compete: `/tournament start`, `/leaderboard`, `/halloffame`
    -# To quit: { $leave }. `board`, `hand`, `log` and `stop` work the same way.
    -# Also: `/games` `/stats` `/replay` `/settings` `/privacy`
help-unofficial = Unofficial.
help-designer = { $game } is by { $name }.
button-play-game = Play { $game }
button-invite = Invite me to a server
button-my-games = My games
button-rules = Rules
button-previous = Back
button-next = Next
button-cancel = Cancel

## The lobby

lobby-seats = Seats: **{ $taken }/{ $most }**
lobby-waiting = Press **Join** to play. No friends about? { $host } can press **Add computer**.
lobby-ready = Press **Join** to play. { $host } presses **Begin** when everyone is in.
lobby-full = The table is full. { $host } presses **Begin**.
lobby-computer-gives-way = A computer gives up its seat to anyone who joins.
lobby-options = Change an option (for the host)
lobby-to-thread = Move to a thread
setting-clock = { $value } a move
setting-difficulty = Computers: { $value }
about-thread = Everyone keeps their seat, and this channel stays quiet.
about-clock-30 = For a quick game. When time is up, a computer makes the move.
about-clock-90 = For people who are all here now.
about-clock-300 = Time to look away, with a warning in the last minute.
about-clock-86400 = Move whenever you look in. The lobby stays open for a week.
about-difficulty-easy = They make plenty of mistakes: good for a first game.
about-difficulty-normal = They make sound moves, without looking far ahead.
about-difficulty-hard = They play to win, from only what a player in their seat could know.
button-join = Join
button-leave = Leave
button-begin = Begin
button-add-computer = Add computer
button-remove-computer = Remove computer
button-show-board = Show the board
button-replace = End it and start mine
offer-replace =
    The table in this channel is paused. You can end it and start yours.
    -# If two people have moved, computers finish their game and it counts.
opened = Your table is open in { $channel }.
opening-thread = { $name } opened a { $game } table.
board-just-posted = The board has just been posted again, so here is the way to it.
button-to-board = Go to the board
opened-thread = { $name } opened a { $game } table. Join in { $channel }.
add-me-to-thread = This thread is private. Mention me in it once to add me, or I can’t post payouts and results here.
joined = You have a seat.
welcome-back = Welcome back. The seat is yours again.
left = You have left the table.
left-game = A computer plays for you now. `/{ $game } join` takes your seat back. If you stay out, you rank below everyone who plays on.
begun = The game has begun.
kicked = They have been removed from the table.
voted = Your vote to stop is counted. It lapses with your next move.
voted-to-play-out = Your vote to stop is counted, until your next move. Someone has given up, so computers would finish the game and it would count.
stopped = The game is stopped, with no result.
playing-out = Computers are finishing the game, and the result counts.
done = Done.

## The board

turn = { $count ->
    [one] ▶️ { $names }’s turn
   *[other] ▶️ Waiting for { $names }
}
turn-everyone = ▶️ Everyone’s turn
deadline = ends { $time }
paused = ⏸️ Paused, since everyone is away. Any player can resume.
button-resume = Resume
button-back = I’m back
button-refresh = Refresh
badge-missed = ⏰ timed out
badge-away = 💤 away
badge-left = 🤖 left
badge-kicked = 🤖 removed
stop-votes = 🛑 Votes to stop: { $votes } of the { $needed } needed (`/{ $game } stop`)
closed-finished = 🏁 The game is over.
closed-stopped = 🛑 This table was closed with no result. `/{ $game } start` opens another.
closed-expired = 💤 This table was idle for too long, and has closed. `/{ $game } start` opens another.
closed-gone = This table has closed.
closed-ending = 🤖 The game could not go on, so computers are finishing it.
dms-closed = 📪 { $name }, I can’t send you a DM. You can still play: the 🃏 button or `/{ $game } hand` shows your cards to you alone.
alert-begun = 🏁 { $game } has begun!
alert-first-turn = Your move! A computer makes it for you { $time }.
alert-turn = Your move in { $game }! A computer makes it for you { $time }.
alert-turn-no-clock = Your move in { $game }!
alert-last-warning = ⏰ Your move in { $game }, and time is nearly up! A computer makes it for you { $time }.
alert-lobby-full = Your { $game } table is full. Press **Begin** when you are ready.
button-to-table = Go to the table
hand-none = This game has no secrets. Everything is on the board.
hand-where = Your table: { $channel }
hand-retired = This { $game } hand is no longer in use.
panel-expired = ⚠️ This is no longer kept up to date. Open it again from the board.
hand-your-turn = ▶️ **Your turn**
hand-waiting = ⏳ Waiting for { $names }
hand-resting = ⏳ This catches up when your turn comes.
lacking = ⚠️ I am missing a permission in this channel: **{ $permissions }**. The game goes on, and I will catch up once I have it.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-embed_links = Embed Links
permission-connect = Connect

## The log

button-log = Log
button-earlier = Earlier
button-later = Later
log-since = __Since your last turn__

## A person's tables

games-title = 📋 Your games
games-none = You are at no table. In a server, `/help` starts a game.
games-your-turn = ▶️ **Your turn**
games-away = 💤 **You are away**, so a computer is moving for you
games-lobby = -# Lobby, { $taken }/{ $most }
games-lobby-full = ▶️ **Press Begin**: { $taken }/{ $most } are in
games-closes = closes { $time }
games-alerts = How you hear of your turn
about-alerts-mention = In the table’s channel. The alert goes once you move.
about-alerts-dm = With your cards or a link to the board. This turns DMs on.
about-alerts-none = You keep an eye on your tables yourself.

## The end of a game

standings-title = Result
standings-winners = { $count ->
    [one] 🎉 { $names } wins!
   *[other] 🎉 { $names } share the win!
}
standings-rating = rating { $rating } ({ $change })
standings-quit = did not finish, so ranks below those who did
standings-played-for = mostly played by a computer, so ranks below those who played
standings-rating-short = { $rating } ({ $change })
standings-played-out = -# 🤖 The game ended early, and computers played it out.
standings-excused = a computer finished for them
standings-gone = no longer in this server
rated = Rated game
rated-provisional = Rated game. A rating with ? is still provisional.
practice-too-few-people = Practice game: a rated game takes at least two people.
practice-too-few-own-moves = Practice game: fewer than two people played for themselves.
practice-daily-limit = Practice game: the same people are rated at most three times a day.
button-rematch = Rematch
button-record = Record
record-note = Here is the whole game, move by move.
recap-alt = An animation of the race, from the start to the finish.

## Leaderboards

leaderboard-title = Leaderboard
leaderboard-key = ? marks a provisional rating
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
stats-rivalry = Against them, you have won { $ahead }, lost { $behind } and tied { $level }
stats-tournaments-won = { $count ->
    [one] 🏆 Tournament winner: { $date }
   *[other] 🏆 { $count } tournaments won, the last on { $date }
}
stats-season = This season: **{ $rating }**, ranked { $rank }
stats-seasons-won = 🏆 Season winner: { $seasons }
fame-title = Hall of fame
fame-season = **Season { $season }**
fame-tournaments = **Tournaments**
fame-tournament = -# { $date } · { $people } players
fame-empty = Nobody yet.
fame-next = -# Whoever tops this season’s leaderboard on { $time } comes next.
fame-and-more = { $some } and { $more } more

## Settings

settings-title = ⚙️ Server settings
settings-body =
    Public messages: **{ $language }**
    Default time for a move: **{ $clock }**
settings-from-now = -# These apply to tables opened from now on.
settings-options = Defaults of the games
settings-language = Language of public messages
settings-clock = Default time for a move
button-reset = Reset the leaderboard
button-reset-confirm = Yes, reset it
settings-reset-warning = This wipes everyone’s ratings, wins and stats in this server for good, this season’s too. Replays and the hall of fame stay.
settings-reset-done = The leaderboard starts afresh.

## Privacy

privacy-title = 🔒 Your data
privacy-body =
    Once you play, Paddock keeps:
    - your Discord id and display name, to know your seat and list you
    - your moves and secret cards, so that games survive a restart and can be replayed
    - your results, ratings, accuracy and titles in each server
    - your latest puzzle answer, and your streak
    - your language, and how you want DMs and alerts

    It never reads what you write. A server’s data is erased 30 days after Paddock is removed from it. The host’s backups keep what they held.
privacy-dms-on = DMs are **on**: your secret cards are sent to you.
privacy-dms-off = DMs are **off**: you see your cards through the 🃏 button.
button-privacy-copy = Get a copy
button-privacy-on = Turn DMs on
button-privacy-off = Turn DMs off
button-privacy-erase = Erase my data
button-erase-confirm = Yes, erase everything
privacy-copy-note = This is what Paddock keeps about you. Your moves are in each finished game’s record, which `/replay` gives.
privacy-erase-warning = This erases your id, name, ratings and stats in **every server**, for good. It counts as leaving any running game. Messages already posted in Discord stay.
privacy-erased = Your data is erased.
privacy-hidden = Nobody can see your data any more, but I could not wipe it all from my disk. I will when I next start: please tell the bot’s host.

## The demo in the terminal

demo-player = Player
demo-welcome = You are { $name }, against the computers. Type **rules** to read how to play, or **quit** to end the demo.
demo-prompt = Your move. Type one of these, with one choice from each list:
demo-usage = Type it like this, with one choice from each list: { $usage }
demo-not-on-offer = That is not a move you can make now. Try { $kinds }, **help**, **rules** or **quit**.
demo-odds = Or type **odds** to see the chances first.

## Refusals: why, and what would work

refusal-no-table = There is no game in this channel. `/{ $game } start` opens one.
refusal-other-game = This channel is playing { $name }. Use `/{ $game }` here, or start your game in another channel.
refusal-table-here = This channel has a table already. Join it, or start yours in another channel or with `thread: True`.
refusal-table-closed = That game is over. `/help` starts a new one.
refusal-unreadable = Sorry, this game’s save cannot be read. It has been set aside for the bot’s host, and `/help` starts a new one.
refusal-not-saved = I could not save that, so nothing has changed. Tell the bot’s host, whose log says why.
refusal-stale = That button is out of date, so nothing has changed. Use the latest board, or type `/help`.
refusal-no-such-move = That is not a move in this game. The board’s buttons offer every move.
refusal-already-seated = You have a seat already. `/{ $game } board` shows the table.
refusal-not-seated = You have no seat here. Press **Join** to take one.
refusal-lobby-full = The table is full: it seats { $most }. You can open another in a different channel.
refusal-not-host = Only the host can do that. Ask { $due }. If they do nothing for { $hours ->
    [1] { $minutes } min
   *[other] { $hours } hours
}, anyone seated can.
refusal-too-few = It takes at least { $least } players. Wait for a friend, or press **Add computer**.
refusal-not-begun = The game has not begun. The host starts it with **Begin**.
refusal-already-begun = The game has begun already. `/{ $game } board` shows it.
refusal-onlooker = You are watching this game. Join the next one, or open your own with `/{ $game } start thread: True`.
refusal-you-left = You left this game. `/{ $game } join` takes your seat back.
refusal-kicked = You were removed from this table. You can join the next game.
refusal-not-moderator = In a running game, only a member who can Manage Messages can remove a player. The clock moves for anyone who is away.
refusal-not-at-table = They are not at this table. Pick someone from the board.
refusal-already-voted = You have voted already. There are { $votes } of the { $needed } votes needed.
refusal-not-paused = That game is being played again. Start yours in another channel or with `thread: True`.
refusal-not-yours-to-replace = It is paused. Its players or a moderator from outside it can replace it now, and anyone can in { $minutes } min.
refusal-game-over = The game is over. `/help` starts a new one.
refusal-not-your-turn = It is not your turn. Try again after { $due }.
refusal-server-only = That works in a server only. Try it in one of its channels.
refusal-cannot-post = I can’t host a game here without this permission: **{ $permissions }**. Ask a moderator, or try another channel.
refusal-no-threads = I can’t open a thread here. Try a text channel, or leave out `thread`.
refusal-cannot-attach = I can’t send files here: either I lack the **Attach Files** permission, or Discord has limited uploads in this server. Ask a moderator, or try somewhere else.
refusal-no-replay = No game has finished in this channel yet. Use the `game` option to pick one from elsewhere.
refusal-no-such-replay = I can’t find that game. Type `/replay` and pick one from the list.
refusal-did-not-play = That is for the people who played this game. `/{ $game } start` opens one of your own.
refusal-not-manager = Settings are for members who can Manage Server. Ask one of them.
refusal-own-table = A moderator has no extra powers in a game or tournament that they play in, or in which a moderator played and then erased their data.
refusal-not-in-server = You are no longer in this game’s server, so a computer has your seat.
refusal-may-not-unlist = That is for members who can Manage Messages. Ask one of them.
refusal-no-such-player = I can’t tell who that is. Type `/unlist` and pick someone from the list.
refusal-not-invited = This server has my commands, but I have not been invited to it, so I can’t post here. Someone who manages the server can invite me: <{ $link }>
refusal-too-many-threads = You have opened { $most } threads in the last hour, which is the limit. Play in one of those, or leave out `thread`.
refusal-disk-full = I could not save that, so nothing has changed. The bot’s disk may be full: tell its host, then try again.
refusal-database-locked = I could not save that, so nothing has changed. Another program has locked the bot’s database: try again in a moment, and tell the host if it goes on.
