## Commands

command-help = What Paddock is, and a way into a game
command-games = Your games, the lobbies that you can join, and how you are called
command-games-alerts = How to tell you that it is your turn, at every table
command-table-start = Open a table in this channel; in a DM, play the computer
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
choice-alerts-mention = Alert me with a mention
choice-alerts-dm = Alert me by DM
choice-alerts-none = No alerts

## Help

help-title = 🏁 Paddock
help-lead = Play the computer at once, or open a table here for friends to join.
help-dm = Play the computer right here. To play friends, invite me to a server and type `/help` there.
help-not-invited = I have not been invited to this server. Invite me, then type `/help` again.
help-players = { $least }–{ $most } players
help-more =
    💡 Learn: **Hint**, **Review**, `/puzzle`
    🏆 Compete: `/tournament start`, `/leaderboard`, `/halloffame`
    🗓️ Weekly nights: `/tournament start when`
    🧩 A daily post: `/settings channel`
    -# To quit: { $leave }. `board`, `hand`, `log` and `stop` work the same way.
    -# Also: `/games` `/stats` `/replay` `/settings` `/checkup` `/privacy`
help-unofficial = Unofficial.
help-designer = { $game } is by { $name }.

## The lobby

offer-replace =
    The table in this channel is paused. You can end it and start yours.
    -# If two people have moved, computers finish their game and it counts.
opened = Your table is open in { $channel }.
offer-replace-in-dm = You have a game going here already. You can end it and start a new one.
offer-thread = This channel has a table already. You can start yours in a thread.
opening-practice = { $name } is playing { $game } against the computer.
opened-practice = { $name } is playing { $game } against the computer. The board is in { $channel }.
nobody-to-call = There is nobody to call just now. Anyone who can see this channel can ask to be called, in `/games`.
called = { $count ->
    [one] I am calling 1 person.
   *[other] I am calling { $count } people.
}
opening-thread = { $name } opened a { $game } table.
board-just-posted = The board has just been posted again, so here is the way to it.
opened-thread = { $name } opened a { $game } table. Join in { $channel }.
thread-is-late = Your table is saved, but Discord has not opened its thread yet. It will appear in this channel, usually within five minutes.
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

## A person's tables

games-title = 📋 Your games
games-none = You are at no table. `/help` starts a game.
games-your-turn = ▶️ **Your turn**
games-away = 💤 **You are away**, so a computer is moving for you
games-lobby = -# Lobby, { $taken }/{ $most }
games-lobby-full = ▶️ **Press Begin**: { $taken }/{ $most } are in
games-closes = closes { $time }
games-alerts = How you hear of your turn
games-open = __Open to join__
games-calls = Be called to this server’s lobbies
calls-none = Do not call me to lobbies
calls-game = Call me for { $game }
calls-all = Call me for any game
calls-about = When a host in this server asks for players. It comes as your alerts do, if they are on.
about-alerts-mention = In the table’s channel. The alert goes once you move.
about-alerts-dm = You can play the whole game from the DM. This turns DMs on.
about-alerts-none = You keep an eye on your tables yourself.

## Refusals: why, and what would work

refusal-no-threads = I can’t open a thread here. Try a text channel, or leave out `thread`.
refusal-too-many-threads = You have opened { $most } threads in the last hour, which is the limit. Play in one of those, or leave out `thread`.
