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

choice-next_leg-rotate = Each leg is started by the next seat
choice-next_leg-continue = Each leg is started by the seat after the last roller
choice-colour-blue = 🔵 Blue
choice-colour-green = 💚 Green
choice-colour-orange = 🔶 Orange
choice-colour-yellow = ⭐ Yellow
choice-colour-white = ⬜ White
choice-side-oasis = 🌴 Oasis (+1)
choice-side-mirage = 🌵 Mirage (−1)
choice-pile-winner = 🏆 Winner
choice-pile-loser = 🐌 Loser

refusal-odds-off = Odds are off at this table. Start the next game with `odds: True` to have them.
refusal-restack-too-late = Only the first player may restack, before the first move of the game. Roll, bet, place a tile or predict.
refusal-cannot-lift = That camel is on top already, or has been lifted once. You can lift: { $camels }.
refusal-no-ticket = That camel’s tickets are gone for this leg. Still on offer: { $camels }.
refusal-tile-off-track = Tiles go on spaces 2 to 16. Free spaces: { $spaces }.
refusal-tile-on-camels = There are camels on that space. Free spaces: { $spaces }.
refusal-tile-by-tile = That is on or next to another player’s tile. Free spaces: { $spaces }.
refusal-tile-unchanged = Your tile lies that way already. Turn it over, or move it to: { $spaces }.
refusal-card-used = You have used that card. You still hold: { $camels }.
refusal-not-in-race = Choose one of this race’s camels: { $camels }.
refusal-no-restacking = The second edition has no restacking. Roll, bet, place a tile or predict.
refusal-tile-same-space = Your tile must go to another space, either side up. Free spaces: { $spaces }.
refusal-no-partnerships = Partnerships need the second edition, and six or more players.
refusal-has-partner = You have a partner already, until this leg is paid. Make another move.
refusal-bad-partner = Choose another player at this table: { $seats }.
refusal-partner-taken = That player has a partner already. Still free: { $seats }.

camelup-name = Camel Up
camelup-pitch =
    Five camels race, and ride on each other’s backs.
    Bet on who leads each leg and who wins the race. The richest player wins.
camelup-designer = Steffen Bogen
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
choice-odds-True = Odds on
choice-odds-False = Odds off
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
camelup-partnered = { $name } 🤝 { $partner }: partners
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
