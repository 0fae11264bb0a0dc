# Every word that a player reads, in Fluent syntax (https://projectfluent.org).
# A line that continues a message may not start with an asterisk, a bracket or a full stop.

language-name = English
none = none
computer = Computer { $number }
erased = Former player
addressed = { $name }
apology = Sorry, something went wrong on my side. The game is safe, so please try again.

## Commands

choice-clock-30 = 30 seconds
choice-clock-90 = 90 seconds
choice-clock-300 = 5 minutes
choice-clock-86400 = 1 day
choice-difficulty-easy = Easy
choice-difficulty-normal = Normal
choice-difficulty-hard = Hard

## Help

button-practise = { $game } against the computer
button-play-game = Play { $game } with friends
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
lobby-options = The host can change these.
lobby-menu-rules = Rules of the game
lobby-menu-clock = Time for a move
lobby-menu-difficulty = How well computers play
setting-clock = { $value } a move
setting-difficulty = Computers: { $value }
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
button-call = Call players
button-options = Options
button-to-thread = Move to a thread
button-start-in-thread = Start in a thread
button-join-that-one = Join that lobby
button-show-board = Show the board
button-replace = End it and start mine
button-to-board = Go to the board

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
podium-alt = The podium.
podium-step-alt = Place { $place }: { $name }, { $points } points.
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
alert-lobby-joined = { $name } has joined your { $game } table. Press **Begin** when everyone is in.
alert-lobby-closing = ⏰ Still want to play { $game }? Any of you can press **Begin**. Otherwise the lobby closes { $time }.
button-to-table = Go to the table
time-limit = ⏳ Computers finish this game { $time }.
news-away = 💤 You missed your turn in { $game }, so a computer is playing for you. Any button on the board brings you back.
news-resumed = ▶️ Your { $game } game has been resumed. A computer plays for you until you press **I’m back**.
news-lobby = 📣 { $host } is looking for players for { $game }. `/games` turns these calls off.
news-result = 🏁 Your { $game } game is over.
news-no-result = 🛑 Your { $game } game has closed with no result.
button-to-channel = Go to the channel
hand-none = This game has no secrets. Everything is on the board.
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
standings-no-show = sat in for someone who never moved
standings-gone = no longer in this server
rated = Rated game
rated-provisional = Rated game. A rating with ? is still provisional.
practice-too-few-people = Practice game: a rated game takes at least two people.
practice-too-few-own-moves = Practice game: fewer than two people played for themselves.
practice-daily-limit = Practice game: the same people are rated at most three times a day.
button-rematch = Rematch
button-record = Record
recap-alt = An animation of the race, from the start to the finish.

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
refusal-table-here = This channel has a table already. Start yours in another channel, or play the computer in a DM with me.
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
refusal-already-called = This lobby has called for players already. Give them a moment, or press **Add computer**.
refusal-onlooker = You are watching this game, which has begun without you. `/{ $game } start thread: True` opens your own.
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
refusal-cannot-attach = I can’t send files here: either I lack the **Attach Files** permission, or Discord has limited uploads in this server. Ask a moderator, or try somewhere else.
refusal-no-such-replay = I can’t find that game. Type `/replay` and pick one from the list.
refusal-did-not-play = That is for the people who played this game. `/{ $game } start` opens one of your own.
refusal-not-manager = That is for members who can Manage Server. Ask one of them.
refusal-own-table = A moderator has no extra powers in a game or tournament that they play in, or in which a moderator played and then erased their data.
refusal-not-in-server = You are no longer in this game’s server, so a computer has your seat.
refusal-not-invited = This server has my commands, but I have not been invited to it, so I can’t post here. Someone who manages the server can invite me: <{ $link }>
refusal-disk-full = I could not save that, so nothing has changed. The bot’s disk may be full: tell its host, then try again.
refusal-database-locked = I could not save that, so nothing has changed. Another program has locked the bot’s database: try again in a moment, and tell the host if it goes on.
