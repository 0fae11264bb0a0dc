# Every word that a player reads, in Fluent syntax (https://projectfluent.org).
# A line that continues a message may not start with an asterisk, a bracket or a full stop.

language-name = English
none = none
computer = Computer { $number }
erased = Former player
apology = Sorry, something went wrong on my side. The game is safe, so please try again.

## Commands

command-help = What Paddock is, and a way into a game
command-privacy = See, copy or erase what Paddock keeps about you, and turn DMs on or off
command-leaderboard = This server's best players
command-leaderboard-game = Which game (default: the top of each)
command-leaderboard-period = Which period (default: all time)
command-stats = A player's ratings and results in this server
command-stats-member = Whose (default: yours)
command-replay = The recap and the record of a finished game
command-replay-game = Which game (default: the last one in this channel)
command-settings = This server's language and clock, and resetting its leaderboard
command-settings-language = The language of public messages
command-settings-clock = The default time for a move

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
command-table-rules = How to play
command-table-stop = Vote to end the game without a result
command-table-kick = Remove a player (for the lobby's host, or a moderator)
command-table-kick-member = Whom to remove

command-camelup = Bet on a camel race (2 to 8 players)
command-camelup-start-next_leg = Who starts the next leg (default: the start moves one seat on)
command-camelup-start-odds = Let players see the exact odds (default: only when you play alone)
command-camelup-roll = Roll a die from the pyramid, for 1 coin
command-camelup-bet = Bet on a camel to lead at the end of this leg
command-camelup-bet-colour = Which camel; you take its top leg ticket
command-camelup-tile = Place, move or turn over your desert tile
command-camelup-tile-space = Where it goes
command-camelup-tile-side = Which side is up
command-camelup-predict = Secretly predict the winner or the loser of the race
command-camelup-predict-colour = Which camel
command-camelup-predict-pile = To win the race, or to come last
command-camelup-restack = First player, before the first move: lift a camel to the top of its stack
command-camelup-restack-colour = Which camel
command-camelup-odds = See the exact odds, in private

command-royalturtle = Race four animals, with secret bets (2 to 4 players)
command-royalturtle-start-rounds = One race, or a match of three (default: one)
command-royalturtle-bet = Choose your extra bet from your hand
command-royalturtle-bet-animal = The animal to back
command-royalturtle-play = Play cards of one animal
command-royalturtle-play-animal = Which animal
command-royalturtle-play-count = How many cards

choice-clock-30 = 30 seconds
choice-clock-90 = 90 seconds
choice-clock-300 = 5 minutes
choice-clock-86400 = 1 day
choice-difficulty-easy = Easy
choice-difficulty-normal = Normal
choice-difficulty-hard = Hard
choice-period-all = All time
choice-period-30d = Last 30 days
choice-language-auto = Language of whoever starts a table
choice-next_leg-rotate = Each leg is started by the next seat
choice-next_leg-continue = Each leg is started by the seat after the last roller
choice-rounds-1 = One race
choice-rounds-3 = Match of three races
choice-colour-blue = 🔵 Blue
choice-colour-green = 💚 Green
choice-colour-orange = 🔶 Orange
choice-colour-yellow = ⭐ Yellow
choice-colour-white = ⬜ White
choice-side-oasis = 🌴 Oasis (+1)
choice-side-mirage = 🌵 Mirage (−1)
choice-pile-winner = 🏆 Winner
choice-pile-loser = 🐌 Loser
choice-animal-turtle = 🐢 Turtle
choice-animal-rabbit = 🐰 Rabbit
choice-animal-duck = 🦆 Duck
choice-animal-sheep = 🐑 Sheep

## Help

help-title = 🏁 Paddock
help-lead = Pick a game to open a table here. Friends can join, or you can play the computer. The buttons teach you the rest.
help-dm = Games are played in a server. Type `/help` in one of its channels to start.
help-players = { $least }–{ $most } players
help-more =
    -# To quit a game: `/camelup leave` or `/royalturtle leave`. `board`, `hand` and `stop` work the same way.
    -# Also: `/leaderboard` `/stats` `/replay` `/settings` `/privacy`
help-credit = Unofficial. Camel Up is by Steffen Bogen, and Royal Turtle by Gary Kim.
button-play-game = Play { $game }
button-rules = Rules
button-previous = Back
button-next = Next
button-cancel = Cancel

## The lobby

lobby-seats = Seats: **{ $taken }/{ $most }**
lobby-waiting = Press **Join** to play. No friends about? { $host } can press **Add computer**.
lobby-ready = Press **Join** to play. { $host } presses **Begin** when everyone is in.
lobby-computer-gives-way = A computer gives up its seat to anyone who joins.
button-join = Join
button-leave = Leave
button-begin = Begin
button-add-computer = Add computer
button-remove-computer = Remove computer
button-show-board = Show the board
button-replace = End it and start mine
offer-replace = The game in this channel is paused. You can end it, with no result, and start yours.
opened = Your table is open in { $channel }.
opened-thread = { $name } opened a { $game } table. Join in { $channel }.
add-me-to-thread = This thread is private. Mention me in it once to add me, or I can’t post payouts and results here.
joined = You have a seat.
welcome-back = Welcome back. The seat is yours again.
left = You have left the table.
left-game = A computer plays for you now. `/{ $game } join` takes your seat back.
begun = The game has begun.
kicked = They have been removed from the table.
voted = Your vote to stop is counted.
stopped = The game is stopped, with no result.
done = Done.
setting-clock = { $clock } a move
setting-difficulty-easy = Easy computers
setting-difficulty-normal = Normal computers
setting-difficulty-hard = Hard computers

## The board

turn = { $count ->
    [one] ▶️ It is { $names }’s turn
   *[other] ▶️ Waiting for { $names }
}
deadline = time is up { $time }
paused = ⏸️ Paused, since everyone is away. Any player can resume.
button-resume = Resume
button-back = I’m back
button-refresh = Refresh
badge-missed = ⏰ ran out of time, so a computer moved
badge-away = 💤 away
badge-left = 🤖 left
badge-kicked = 🤖 removed
stop-votes = 🛑 Votes to stop: { $votes } of the { $needed } needed (`/{ $game } stop`)
closed-finished = 🏁 The game is over.
closed-stopped = 🛑 This table was closed with no result. `/{ $game } start` opens another.
closed-expired = 💤 This table was idle for too long, and has closed. `/{ $game } start` opens another.
closed-gone = This table has closed.
reminder = { $mentions } Your move in { $game }! A computer makes it for you { $time }.
dms-closed = 📪 { $name }, I can’t send you a DM. You can still play: the 🃏 button or `/{ $game } hand` shows your cards to you alone.
hand-none = This game has no secrets. Everything is on the board.
hand-where = Your table: { $channel }
hand-retired = This { $game } hand is no longer in use.
lacking = ⚠️ I am missing a permission in this channel: **{ $permissions }**. The game goes on, and I will catch up once I have it.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-embed_links = Embed Links

## The end of a game

standings-title = Result
standings-winners = { $count ->
    [one] 🎉 { $names } wins!
   *[other] 🎉 { $names } share the win!
}
standings-rating = rating { $rating } ({ $change })
standings-quit = did not finish, so counts as last
standings-played-for = mostly played by a computer, so counts as last
rated = Rated game
rated-provisional = Rated game. A rating with ? is still provisional.
practice-too-few-people = Practice game: a rated game takes at least two people.
practice-too-few-own-moves = Practice game: fewer than two people made most of their own moves.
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
stats-title = 📈 Stats
stats-none = No finished games yet.
stats-rating = Rating **{ $rating }**
stats-best = Best score: { $score }
stats-form = Recent places, latest last: { $places }
stats-practice = Practice: won { $wins } of { $games }
stats-rivalry = Against them, you have won { $ahead }, lost { $behind } and tied { $level }

## Settings

settings-title = ⚙️ Server settings
settings-body =
    Public messages: **{ $language }**
    Default time for a move: **{ $clock }**
    -# These apply to tables opened from now on.
settings-language = Language of public messages
settings-clock = Default time for a move
button-reset = Reset the leaderboard
button-reset-confirm = Yes, reset it
settings-reset-warning = This wipes everyone’s ratings, wins and stats in this server, for good. Replays stay.
settings-reset-done = The leaderboard starts afresh.

## Privacy

privacy-title = 🔒 Your data
privacy-body =
    Once you sit at a table, Paddock keeps:
    - your Discord id and display name, to know your seat and list you
    - your moves and secret cards, so that games survive a restart and can be replayed
    - your results and ratings in each server, for its leaderboard
    - your language, and whether you want DMs

    It never reads what you write. A server’s data is erased 30 days after Paddock is removed from it. The host’s backups keep what they held.
privacy-dms-on = DMs are **on**: your secret cards are sent to you.
privacy-dms-off = DMs are **off**: you see your cards through the 🃏 button.
button-privacy-copy = Get a copy
button-privacy-on = Turn DMs on
button-privacy-off = Turn DMs off
button-privacy-erase = Erase my data
button-erase-confirm = Yes, erase everything
privacy-copy-note = This is what Paddock keeps about you. Your moves are in each finished game’s record, which `/replay` gives.
privacy-erase-warning = This erases your id, name, ratings and stats in **every server**, for good. A computer takes your seat in any running game. Messages already posted in Discord stay.
privacy-erased = Your data is erased.

## The demo in the terminal

demo-player = Player
demo-welcome = You are { $name }, against the computers. Type **rules** to read how to play, or **quit** to end the demo.
demo-prompt = Your move. Type one of these, with one choice from each list:
demo-usage = Type it like this, with one choice from each list: { $usage }
demo-not-on-offer = That is not a move you can make now. Try { $kinds }, **help**, **rules** or **quit**.

## Refusals: why, and what would work

refusal-no-table = There is no game in this channel. `/{ $game } start` opens one.
refusal-other-game = This channel is playing { $name }. Use `/{ $game }` here, or start your game in another channel.
refusal-table-here = This channel has a table already. Join it, or start yours in another channel or with `thread: True`.
refusal-table-closed = That game is over. `/help` starts a new one.
refusal-unreadable = Sorry, this game’s save cannot be read. It has been set aside for the bot’s host, and `/help` starts a new one.
refusal-not-saved = I could not save that, so nothing has changed. The bot’s disk may be full: tell its host, then try again.
refusal-stale = That button is out of date, so nothing has changed. Use the latest board, or type `/help`.
refusal-no-such-move = That is not a move in this game. The board’s buttons offer every move.
refusal-already-seated = You have a seat already. `/{ $game } board` shows the table.
refusal-not-seated = You have no seat here. Press **Join** to take one.
refusal-lobby-full = The table is full: it seats { $most }. You can open another in a different channel.
refusal-not-host = Only the host can do that. Ask { $due }.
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
refusal-not-yours-to-replace = It is paused. Its players or a moderator can replace it now, and anyone can in { $minutes } min.
refusal-game-over = The game is over. `/help` starts a new one.
refusal-not-your-turn = It is not your turn. Try again after { $due }.
refusal-server-only = That works in a server only. Try it in one of its channels.
refusal-cannot-post = I can’t host a game here without this permission: **{ $permissions }**. Ask a moderator, or try another channel.
refusal-no-threads = I can’t open a thread here. Try a text channel, or leave out `thread`.
refusal-cannot-attach = I need the **Attach Files** permission here to send that. Ask a moderator, or try another channel.
refusal-no-replay = No game has finished in this channel yet. Use the `game` option to pick one from elsewhere.
refusal-no-such-replay = I can’t find that game. Type `/replay` and pick one from the list.
refusal-did-not-play = That is for the people who played this game. `/{ $game } start` opens one of your own.
refusal-not-manager = Settings are for members who can Manage Server. Ask one of them.

refusal-odds-off = Odds are off at this table. Start the next game with `odds: True` to have them.
refusal-restack-too-late = Only the first player may restack, before the first move of the game. Roll, bet, place a tile or predict.
refusal-cannot-lift = That camel is on top already, or has been lifted once. You can lift: { $camels }.
refusal-no-ticket = That camel’s tickets are gone for this leg. Still on offer: { $camels }.
refusal-tile-off-track = Tiles go on spaces 2 to 16. Free spaces: { $spaces }.
refusal-tile-on-camels = There are camels on that space. Free spaces: { $spaces }.
refusal-tile-by-tile = That is on or next to another player’s tile. Free spaces: { $spaces }.
refusal-tile-unchanged = Your tile lies that way already. Turn it over, or move it to: { $spaces }.
refusal-card-used = You have used that card. You still hold: { $camels }.

refusal-bet-first = Extra bets come first. Choose yours with the 🃏 button or `/royalturtle bet`.
refusal-bet-is-made = The extra bets are made. Play cards with the 🃏 button or `/royalturtle play`.
refusal-not-in-hand = You hold no such card. You have: { $animals }.
refusal-bad-count = { $animal }: you can play at most { $most } now. You must hold the cards, and the table takes only 7 in all and 4 of one animal.

## Camel Up

camelup-name = Camel Up
camelup-pitch =
    Five camels race, and ride on each other’s backs.
    Bet on who leads each leg and who wins the race. The richest player wins.
camelup-credit = A game by Steffen Bogen. Unofficial edition.
piece-blue = Blue
piece-green = Green
piece-orange = Orange
piece-yellow = Yellow
piece-white = White
piece-oasis = oasis
piece-mirage = mirage
piece-winner = winner
piece-loser = loser
camelup-score = { $score ->
    [one] **1** coin
   *[other] **{ $score }** coins
}
camelup-leg = Leg { $leg }
camelup-order = First to last: { $camels }
camelup-dice = Still to roll: { $dice }
camelup-board-key = A leg ends when all five dice are out. A bet then pays as shown if its camel leads, 1 if it is second, and −1 if not.
camelup-finish-line = 🏁 finish line, after space 16
camelup-track-key = -# On each space, the leftmost camel is on top, and ahead.
camelup-pile-winner = 🏆 Winner predictions by { $seats }
camelup-pile-loser = 🐌 Loser predictions by { $seats }
camelup-odds-on = Odds on
camelup-odds-off = Odds off
camelup-alt = The Camel Up track, 16 spaces long, with each stack listed from the top.
camelup-alt-stack = Space { $space }: { $camels }.
camelup-alt-tile = Tile on space { $space }: { $side }.
camelup-alt-dice = Dice still to roll: { $dice }.

camelup-placed = The camels line up. **Roll** to move one and earn a coin, or pick a colour to bet on that camel.
camelup-restacked = { $name } lifted { $camel } to the top.
camelup-rolled = { $name } rolled a { $pips } for { $camel }: { $start } → { $end }.
camelup-rolled-carrying = { $name } rolled a { $pips } for { $camel }: { $start } → { $end }, carrying { $carried }.
camelup-on-oasis = 🌴 The oasis on { $space } sent it one space forward, and paid { $name } 1 coin.
camelup-on-mirage = 🌵 The mirage on { $space } sent it one space back, and paid { $name } 1 coin.
camelup-bet = { $name } bet on { $camel }, to win { $value }.
camelup-tile-placed = { $name } put their { $side } on space { $space }.
camelup-predicted-winner = { $name } secretly predicted the 🏆 winner.
camelup-predicted-loser = { $name } secretly predicted the 🐌 loser.
camelup-leg-over = 💰 Leg { $leg } went to { $camel }.
camelup-race-over = 🏁 { $camel } won the race!

camelup-button-roll = Roll
camelup-button-tile = Desert tile
camelup-button-predict = Predict
camelup-button-restack = Restack
camelup-button-bet = Pays { $value }
camelup-button-gone = Gone
camelup-button-hand = My cards
camelup-button-odds = Odds
camelup-button-review = Review
camelup-button-winner = { $camel } wins
camelup-button-loser = { $camel } last
camelup-button-lift = Lift { $camel }

camelup-hand = Your predictions
camelup-hand-alt = Your unused cards: { $cards }. Your predictions: { $predictions }.
camelup-no-predictions = You have made no prediction yet. Press **Predict** on your turn.
camelup-cards-left = Cards left: { $cards }
camelup-yours-winner = 🏆 You predicted that { $camel } wins.
camelup-yours-loser = 🐌 You predicted that { $camel } comes last.
camelup-no-cards = You have used all five prediction cards. Make another move on the board.
camelup-predict-prompt = Who will win the **whole race**, or come last? Nobody else sees your card. The first right card on a pile pays 8 coins, and later ones 5, 3, 2, then 1. A wrong one costs 1.
camelup-tile-prompt = Each time camels land on your tile, you get 1 coin and they move one space forward (🌴) or back (🌵).
camelup-tile-no-room = There is no free space for your tile. Make another move on the board.
camelup-place-oasis = 🌴 Oasis (+1) on space…
camelup-place-mirage = 🌵 Mirage (−1) on space…
camelup-space = Space { $space }
camelup-in-reach = In reach of { $camels }
camelup-restack-prompt = As first player, you may lift camels to the top of their stacks. The top camel is ahead. This does not use up your turn.

camelup-leg-payout = Leg { $leg } payout
camelup-leg-places = 🥇 { $first } · 🥈 { $second }
camelup-leg-key = First place pays the ticket’s value, second pays 1, and any other costs 1. Each roll pays 1.
camelup-no-debt = a purse stops at 0
camelup-race-places = 🏆 { $winner } won, and 🐌 { $loser } came last.
camelup-revealed-winner = -# Winner cards, earliest first: { $cards }
camelup-revealed-loser = -# Loser cards, earliest first: { $cards }
camelup-account = began with { $start } · legs { $legs }
camelup-account-tiles = tile { $coins }

camelup-odds-ticket = a bet for { $value } is worth **{ $worth }**
camelup-odds-chances = Leg: first { $first }, second { $second } · Race: wins { $winner }, last { $loser }
camelup-odds-key = Worth is in coins, on average; a roll is worth 1. The odds are exact if the tiles now down stay for this leg and no others are placed.
camelup-review-best-heading = 👍 **Your best decisions**
camelup-review-worst-heading = 🤔 **Your costliest decisions**
camelup-review-best = Leg { $leg }: { $move } was { $coins } coins better than any other move.
camelup-review-worst = Leg { $leg }: instead of { $move }, { $better } was worth { $coins } coins more.
camelup-review-no-best = None stood out.
camelup-review-no-worst = None: you always chose the best move.
camelup-move-roll = rolling
camelup-move-bet = betting on { $camel }
camelup-move-tile = putting the { $side } on { $space }
camelup-move-winner = predicting { $camel } to win
camelup-move-loser = predicting { $camel } to come last
camelup-luck-good = 🍀 You were lucky: your moves won { $coins } coins more than expected.
camelup-luck-bad = 🌧️ You were unlucky: your moves won { $coins } coins less than expected.
camelup-luck-even = ⚖️ Your luck was about even: within { $coins } coins of what was expected.
camelup-review-swing = The chart shows each camel’s chance to win, die by die. { $camel } won, though its chance was once as low as { $lowest }.
camelup-review-key = In expected coins, judged on what you could know at the time.

camelup-rules-race-title = The race
camelup-rules-race =
    Five camels run 16 spaces. You own none of them: you bet. Everyone starts with 3 coins, and **the richest player wins**. Equal coins share the win.

    On your turn, do one thing:
    🎲 **Roll.** A die comes out of the pyramid, and its camel moves 1, 2 or 3. You earn 1 coin.
    🎫 **Bet** on who leads at the end of this leg.
    🌴 Place your **desert tile**.
    🔮 **Predict** the winner or loser of the race.

    A **leg** ends when all five dice are out. The game ends as soon as a camel crosses the line.
camelup-rules-race-alt = Five camels on a desert track, with the pyramid of dice and the finish line.
camelup-rules-stacks-title = Stacks
camelup-rules-stacks =
    Camels on one space form a stack, and **the higher camel is ahead**.

    A moving camel carries every camel above it, leaves those below, and lands on top of any at its new space.

    ⚖️ Our ruling: the camels start stacked in a random order. Before the first move, the first player may **restack**: lift a camel that is not on top to the top of its stack, once for each camel. It does not use up the turn.
camelup-rules-stacks-alt = A camel moves with another on its back, and lands on top of a third.
camelup-rules-tickets-title = Leg bets
camelup-rules-tickets =
    Each camel has tickets worth 5, 3 and 2, taken in that order. You may hold any number. When the leg ends, a ticket pays:
    🥇 its value, if its camel is first
    🥈 1, if it is second
    ❌ −1 otherwise

    Each roll that you made pays 1. Then tickets, tiles and dice go back. The next leg is started by the player after the one who started this leg or, with `next_leg: continue`, after the one who rolled last.

    ⚖️ Our ruling: nobody goes into debt. A payout is added up first, and a purse stops at 0.
camelup-rules-tickets-alt = A ticket pays its value for first place, 1 for second, and −1 for any other.
camelup-rules-tiles-title = Desert tiles
camelup-rules-tiles =
    Place, move or turn over your tile. It may not lie on camels, or on or next to another player’s tile. When camels end a roll on it, you get 1 coin at once, and they move again:
    🌴 **Oasis:** one space forward, on top of any camels there.
    🌵 **Mirage:** one space back, underneath any camels there.

    ⚖️ Our rulings: tiles lie on spaces 2 to 16. An oasis on 16 carries camels over the line, and no tile acts beyond it. A tile move must change the space or the side, and your own tile never blocks you.
camelup-rules-tiles-alt = An oasis sends a camel forward onto a stack, and a mirage sends one back underneath.
camelup-rules-predictions-title = Predictions
camelup-rules-predictions =
    You hold one card for each camel. Put one face down on the 🏆 winner or 🐌 loser pile. Everyone sees which pile; only you know the camel. Each card is used once.

    When a camel crosses the line, that leg is paid, and the piles are turned over. The winner is the top camel that crossed, and the loser is the bottom camel at the rear.

    In each pile, right cards pay **8, 5, 3, 2**, and then 1 each, earliest first. A wrong card costs 1. The two piles count as one payout.
camelup-rules-predictions-alt = The winner and loser piles, where right cards pay 8, 5, 3, 2 and 1.

## Royal Turtle

royalturtle-name = Royal Turtle
royalturtle-pitch =
    Four animals race, and you secretly back some of them.
    Play cards to get yours onto the podium. The highest score wins.
royalturtle-credit = A game by Gary Kim (Piece Craft). Unofficial edition.
royalturtle-lobby-full = More friends? Camel Up seats eight: `/camelup start`
piece-turtle = Turtle
piece-rabbit = Rabbit
piece-duck = Duck
piece-sheep = Sheep
royalturtle-score = { $score ->
    [one] **1** point
   *[other] **{ $score }** points
}
royalturtle-race = Race { $race } of { $rounds }
royalturtle-table = Cards played ({ $count }/7): { $cards }
royalturtle-places = Spaces: { $spaces }
royalturtle-road = 🌿 Meadows on { $meadows } · 🏁 Podium on 12
royalturtle-track-key = -# Each line is a space. 🌿 is a meadow, where the sheep stops.
royalturtle-has-bet = ✅ has bet
royalturtle-sleeps = sleeps (4 cards while in front)
royalturtle-meadow = (stops to graze at a meadow)
royalturtle-nobody-moves = nobody moves
royalturtle-alt = The Royal Turtle road, 11 spaces and then the podium, with meadows on { $meadows }.
royalturtle-alt-animal = { $animal } on space { $space }.
royalturtle-alt-podium = On the podium: { $animals }.
royalturtle-alt-table = Cards on the table: { $cards }.

royalturtle-dealt = The cards are dealt. Everyone picks a secret extra bet.
royalturtle-bet-chosen = { $name } chose an extra bet.
royalturtle-played = { $name } played { $animal } ×{ $count }.
royalturtle-ran = 💨 Run! { $moves }
royalturtle-race-over = 🏁 The race is over: { $podium }

royalturtle-button-bet = Choose my bet
royalturtle-button-play = Play cards
royalturtle-button-bet-on = Bet on { $animal }
royalturtle-button-cards = { $animal } ×{ $count }
royalturtle-button-run = { $animal } ×{ $count } · run!

royalturtle-hand = Your hand
royalturtle-hand-alt = Your cards: { $cards }. Your bets: { $bets }.
royalturtle-your-bets = 🏆 Your bets: { $bets }
royalturtle-your-cards = 🃏 Your cards: { $cards }
royalturtle-wait = Waiting for the others.
royalturtle-bet-prompt = ▶️ **Pick one card as your extra bet.** Each bet scores 5, 3 or 2 if its animal comes first, second or third. You may bet on the same animal twice.
royalturtle-play-prompt = ▶️ **Your turn: play cards of one animal.** The animals run once 7 cards are played, or 4 of one animal.
royalturtle-would-run = { $cards } starts the run: { $moves }
royalturtle-no-run = None of your plays starts the run yet.
royalturtle-so-far = { $score } so far
royalturtle-account = bets { $bets } · last hand { $cards }

royalturtle-rules-race-title = The race
royalturtle-rules-race =
    Four animals race along 11 spaces to the podium. You secretly back some of them, and **the highest score wins**.

    You are dealt a **base bet** (two, with two players) and six cards. Put one of the six down as your **extra bet**. It may be the same animal.

    ⚖️ Our ruling: everyone chooses at the same time, and play starts when all have chosen.
royalturtle-rules-race-alt = A turtle, a rabbit, a duck and a sheep on the road to the podium.
royalturtle-rules-cards-title = Your turn
royalturtle-rules-cards =
    Play 1 to 4 cards of **one animal**, then draw back up to five.

    A **run** starts when the table holds **7 cards**, or **4 of one animal**. You may not go past either number. After the run, the table is cleared.

    The deck has 20 🐢, 18 🐰, 16 🦆 and 14 🐑.

    ⚖️ Our rulings: there is no passing. Cards of an animal on the podium may be played, and count towards both numbers. You draw before the run. When the deck runs out, the discards become the new deck.
royalturtle-rules-cards-alt = Seven cards on the table start a run, and so do four of one animal.
royalturtle-rules-run-title = A run
royalturtle-rules-run =
    The animals move in this order, by their cards on the table:
    🐢 always moves 1, even with no card. With 4 cards it moves 2.
    🐰 moves 2 with any cards. With 4, it **sleeps** if it is in front, unless it is on the start line.
    🦆 moves 1 for each card.
    🐑 moves its cards plus 1, but **stops at the first meadow** 🌿 it enters. With no card it stays.

    ⚖️ Our rulings: the rabbit is in front if no racing animal is ahead as the run starts, so a shared lead counts. Animals may share a space. A sheep leaves a meadow freely. No exact count is needed to finish.
royalturtle-rules-run-alt = How far each animal moves with 0 to 4 cards.
royalturtle-rules-scoring-title = Scoring
royalturtle-rules-scoring =
    The race ends the moment a third animal reaches the podium. Bets are shown, and each one scores:
    🥇 5 · 🥈 3 · 🥉 2 · last 0

    With `rounds: 3`, three races are played, and the points add up.

    ⚖️ Our rulings: equal points share the win. In a match, each race is started by the next seat.
royalturtle-rules-scoring-alt = The podium, where first place scores 5, second 3 and third 2.
