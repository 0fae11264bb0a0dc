command-camelup = Bet on a camel race (2 to 8 players)
command-camelup-start-edition = Which edition’s rules (default: the server’s, or else the 1st)
command-camelup-start-next_leg = Who starts the next leg (default: the next seat; in the 2nd edition, after the last roller)
command-camelup-start-odds = Let players see the odds (default: only when you play alone)
command-camelup-roll = Roll a die from the pyramid, for 1 coin
command-camelup-bet = Bet on a camel to lead at the end of this leg
command-camelup-bet-colour = Which camel; you take its top leg ticket
command-camelup-tile = Place or move your tile
command-camelup-tile-space = Where it goes
command-camelup-tile-side = Which side is up
command-camelup-predict = Secretly predict the winner or the loser of the race
command-camelup-predict-colour = Which camel
command-camelup-predict-pile = To win the race, or to come last
command-camelup-restack = 1st edition, before the first move: lift a camel to the top of its stack
command-camelup-restack-colour = Which camel
command-camelup-partner = 2nd edition, 6 or more players: take a partner for this leg
command-camelup-partner-member = A person at this table (leave both options out to choose from a list)
command-camelup-partner-computer = Or a computer, by the number in its name
command-camelup-odds = See the odds, in private
command-settings-edition = Camel Up’s edition at new tables

choice-edition-1 = 1st edition
choice-edition-2 = 2nd edition
choice-next_leg-rotate = Leg start: next seat
choice-next_leg-continue = Leg start: after last roll
choice-odds-True = Odds on
choice-odds-False = Odds off
choice-side-oasis = +1: 🌴 oasis, or 👏 cheering
choice-side-mirage = −1: 🌵 mirage, or 👎 booing
choice-pile-winner = 🏆 Winner
choice-pile-loser = 🐌 Loser
about-edition-1 = The original game: five camels, and desert tiles.
about-edition-2 = The 2018 game: two crazy camels run backwards, and 6 or more players can take partners.
about-next_leg-rotate = Rotate: each leg is started by the player after the one who started the last leg.
about-next_leg-continue = Continue: play goes on round the table, from the player after the one who rolled last.
about-odds-True = Anyone can privately see each camel’s chances, and what a bet is worth.
about-odds-False = Nobody sees the chances. Unless you choose, only a person alone with computers does.

refusal-odds-off = Odds are off at this table. Start the next game with `odds: True` to have them.
refusal-restack-too-late = Only the first player may restack, before the first move of the game. Roll, bet, place a tile or predict.
refusal-no-restacking = The 2nd edition has no restacking. Roll, bet, place a tile or predict.
refusal-cannot-lift = That camel is on top already, or has been lifted once. You can lift: { $camels }.
refusal-not-in-race = Choose one of this race’s camels: { $camels }.
refusal-no-ticket = That camel’s tickets are gone for this leg. Still on offer: { $camels }.
refusal-tile-off-track = Tiles go on spaces 2 to 16. Free spaces: { $spaces }.
refusal-tile-on-camels = There are camels on that space. Free spaces: { $spaces }.
refusal-tile-by-tile = That is on or next to another player’s tile. Free spaces: { $spaces }.
refusal-tile-unchanged = Your tile lies that way already. Turn it over, or move it to: { $spaces }.
refusal-tile-same-space = Your tile must go to another space, either side up. Free spaces: { $spaces }.
refusal-card-used = You have used that card. You still hold: { $camels }.
refusal-no-partnerships = Partnerships need the 2nd edition, and six or more players.
refusal-has-partner = You have a partner already, until this leg is paid. Make another move.
refusal-bad-partner = Choose another player at this table: { $seats }. `/camelup partner` by itself shows a button for each.
refusal-partner-taken = Nobody can have two partners. Still free: { $seats }.
refusal-two-partners = You can have only one partner. Give `member` or `computer`, not both.

camelup-name = Camel Up
camelup-pitch =
    Five camels race, and ride on each other’s backs.
    Bet on who leads each leg and who wins the race. The richest player wins.
camelup-pitch-crazy =
    Five camels race, and two crazy ones carry them the wrong way.
    Bet on who leads each leg and who wins the race. The richest player wins.
camelup-help-real-table = Odds at a real table: `/camelup odds position`
camelup-designer = Steffen Bogen
camelup-credit = A game by Steffen Bogen. Unofficial version.

piece-blue = Blue
piece-green = Green
piece-orange = Orange
piece-yellow = Yellow
piece-white = White
piece-red = Red
piece-purple = Purple
piece-black = Black
piece-grey = Grey
piece-oasis = oasis
piece-mirage = mirage
piece-cheering = cheering
piece-booing = booing
piece-pyramid = rolls
piece-partner = partner
piece-winner = winner
piece-loser = loser

# What else a person may type for a colour, beside its name above.
camelup-typed-blue = circle
camelup-typed-green = heart
camelup-typed-orange = diamond
camelup-typed-yellow = star
camelup-typed-white = square
camelup-typed-red = triangle
camelup-typed-purple = umbrella, violet
camelup-typed-black = ring

camelup-score = { $score ->
    [one] **1** coin
   *[other] **{ $score }** coins
}
camelup-leg = Leg { $leg }
camelup-dice = Still to roll: { $dice }
camelup-dice-one-stays = Dice (1 stays in): { $dice }
camelup-tickets = Tickets: { $tickets }
camelup-finish-line = 🏁 finish line, after space 16
camelup-start-line = 🏁 🎱⬜ finish here, below space 1
camelup-track-key = -# On a space, the leftmost camel is on top.
camelup-piles = Predictions: { $piles }
camelup-alt = The Camel Up track, 16 spaces long, with each stack listed from the top.
camelup-alt-crazy = Running backwards: { $camels }.
camelup-alt-stack = Space { $space }: { $camels }.
camelup-alt-over = Over the line: { $camels }.
camelup-alt-tile = Player { $seat }’s tile on { $space }: { $side }.
camelup-alt-dice = Dice in the pyramid: { $dice }.
camelup-alt-rolled = Rolled: { $dice }.
camelup-alt-tickets = Tickets left: { $tickets }.
camelup-alt-piles = Predictions: { $winner } for the winner, { $loser } for the loser.
camelup-alt-partners = Partners, by seat: { $pairs }.

camelup-placed = **Roll** for a coin, or bet on a camel.
camelup-restacked = { $name } lifted { $camel } to the top
camelup-rolled = { $name } rolled { $pips }: { $camels } { $start }→{ $end }
camelup-instead-carries_racers = { $shown } came up, but only { $moved } carries racers
camelup-instead-on_top = { $shown } came up, but { $moved } stood on top of it
camelup-on-oasis = { $side } { $name }’s tile: one further, 💰+1
camelup-on-mirage = { $side } { $name }’s tile: one back, 💰+1
camelup-bet = { $name } bet on { $camel } (pays { $value })
camelup-tile-placed = { $name } put { $side } on space { $space }
camelup-predicted-winner = { $name } predicted the 🏆 winner
camelup-predicted-loser = { $name } predicted the 🐌 loser
camelup-partnered = { $name } took { $partner } as partner 🤝
camelup-leg-over = 💰 Leg { $leg } went to { $camel }
camelup-race-over = 🏁 { $camel } won the race!

camelup-button-roll = Roll
camelup-button-tile = Tile
camelup-button-predict = Predict
camelup-button-restack = Restack
camelup-button-partner = Partner
camelup-button-bet = Bet { $camel }: { $value }
camelup-button-gone = Bet { $camel }: gone
camelup-button-hand = My cards
camelup-button-odds = Odds
camelup-button-winner = Predict { $camel } wins
camelup-button-loser = Predict { $camel } last
camelup-button-lift = Lift { $camel }
camelup-button-partner-with = Partner with { $name }

camelup-tip-aim = Most coins wins. Bet on the leader.
camelup-tip-leg = Bets pay out after every fifth roll.
camelup-tip-stack = In a stack, the top camel is ahead.
camelup-tip-predict = **Predict** the winner early: up to 8.
camelup-tip-tile = A **Tile** pays 1 when camels land on it.

camelup-hand = Your predictions
camelup-hand-alt = Your unused cards: { $cards }. Your predictions: { $predictions }.
camelup-no-predictions = You have made no prediction yet. Press **Predict** on your turn.
camelup-cards-left = Cards left: { $cards }
camelup-yours-winner = 🏆 You predicted that { $camel } wins.
camelup-yours-loser = 🐌 You predicted that { $camel } comes last.
camelup-no-cards = You have used all five prediction cards. Make another move on the board.
camelup-predict-prompt = Who will win the **whole race**, or come last? Nobody else sees your card. The first right card on a pile pays 8 coins, and later ones 5, 3, 2, then 1. A wrong one costs 1.
camelup-tile-prompt = Each time camels land on your tile, you get 1 coin and they move one space further ({ $on }) or back ({ $back }).
camelup-tile-no-room = There is no free space for your tile. Make another move on the board.
camelup-place-oasis = 🌴 Oasis (+1) on space…
camelup-place-mirage = 🌵 Mirage (−1) on space…
camelup-place-cheering = 👏 Cheering (+1) on space…
camelup-place-booing = 👎 Booing (−1) on space…
camelup-space = Space { $space }
camelup-in-reach = In reach of { $camels }
camelup-restack-prompt = As first player, you may lift camels to the top of their stacks. The top camel is ahead. This does not use up your turn.
camelup-partner-prompt = Choose a partner for this leg. When it is paid, each of you also gains what the other’s best ticket pays.

camelup-leg-payout = Leg { $leg } payout
camelup-leg-places = 🥇 { $first } · 🥈 { $second }
camelup-leg-alt = { $first } is first, and { $second } second.
camelup-leg-key = First place pays the ticket’s value, second pays 1, and any other costs 1. Each roll pays 1.
camelup-leg-key-partners = 🤝 is what a partner’s best ticket paid.
camelup-no-debt = stops at 0
camelup-ended-backwards = 🏁 { $camel } ran back over the start line.
camelup-race-places = 🏆 { $winner } won · 🐌 { $loser } last
camelup-revealed-winner = -# Winner cards, earliest first: { $cards }
camelup-revealed-loser = -# Loser cards, earliest first: { $cards }
camelup-reveal-winner-alt = { $camel } won. Winner cards, earliest first: { $cards }.
camelup-reveal-loser-alt = { $camel } came last. Loser cards, earliest first: { $cards }.
camelup-account-start = start { $coins }
camelup-account-legs = legs { $coins }
camelup-account-tiles = tile { $coins }

camelup-odds-ticket = a bet for { $value } is worth **{ $worth }**
camelup-odds-no-ticket = no ticket left
camelup-odds-chances = -# 🥇 { $first }  🥈 { $second } · 🏆 { $winner }  🐌 { $loser }
camelup-odds-alt = { $camel }: first in the leg { $first }, second { $second }; wins the race { $winner }, last { $loser }.
camelup-odds-leg-exact = -# 🥇🥈 First, second in this leg: exact
camelup-odds-race-exact = -# 🏆🐌 Wins, last in the race: exact
camelup-odds-race-sampled = -# 🏆🐌 Wins, last in the race: ±{ $margin }%
camelup-odds-key = Worth is in coins, on average; a roll is worth 1. The odds assume that the tiles now down stay for this leg, and no others are placed.

## The rules. A page whose name ends in 2 is the second edition’s. Terms hold what both pages say.

-camelup-goal = 🎯 **Aim: end with the most coins.** You start with 3, and own no camel: you earn by betting on the one that will lead.
-camelup-turn =
    On your turn, do one thing:
    🎲 **Roll.** A die comes out of the pyramid, and its camel moves 1, 2 or 3. You earn 1 coin.
    🎫 **Bet** on who leads at the end of this leg.
    🔮 **Predict** the winner or loser of the race.
-camelup-stacks =
    Camels on one space form a stack, and **the higher camel is ahead**.

    A moving camel carries every camel above it, leaves those below, and lands on top of any at its new space.
-camelup-tickets =
    You may hold any number. The tray under the track shows the top ones, each beside its camel’s die once that is rolled.

    When the leg ends, a ticket pays:
    🥇 its value, if its camel is first
    🥈 1, if it is second
    ❌ −1 otherwise

    Each roll that you made pays 1. Then tickets, tiles and dice go back.
-camelup-tiles = It may not lie on camels, or on or next to another player’s tile. When camels end a roll on it, you get 1 coin at once, and they move again:

camelup-rules-race-title = 1st edition
camelup-rules-race =
    { -camelup-goal }

    Five camels run 16 spaces.

    { -camelup-turn }
    🌴 Place your **desert tile**.

    A **leg** ends when all five dice are out. The game ends as soon as a camel crosses the line.
camelup-rules-race-alt = Five camels on a desert track, with the pyramid of dice and the finish line.
camelup-rules-race2-title = 2nd edition
camelup-rules-race2 =
    { -camelup-goal }

    Five camels run 16 spaces, and two crazy ones run the other way.

    { -camelup-turn }
    👏 Place your **spectator tile**.
    🤝 With six or more players, take a **partner**.

    A **leg** ends when five of the six dice are out. The game ends as soon as a camel crosses either line.
camelup-rules-race2-alt = Five racers and two crazy camels, which face the other way, on a desert track with a line at each end.
camelup-rules-stacks-title = Stacks
camelup-rules-stacks =
    { -camelup-stacks }
camelup-rules-stacks-alt = A camel moves with another on its back, and lands on top of a third.
camelup-rules-stacks2-title = Stacks
camelup-rules-stacks2 =
    { -camelup-stacks }
camelup-rules-stacks2-alt = { camelup-rules-stacks-alt }
camelup-rules-crazy-title = Crazy camels
camelup-rules-crazy =
    🎱 Black and ⬜ White start on spaces 14 to 16, and **run backwards**. They carry and are carried like any camel, but take no place, and nobody bets on them.

    The grey die moves the one whose colour it shows, except:
    • If only one has a racer above it, that one moves.
    • If one stands directly on the other, the upper one moves.

    The game ends at once if one goes below space 1.
camelup-rules-crazy-alt = The grey die shows a black 2, and the black camel carries the red one two spaces back.
camelup-rules-tickets-title = Leg bets
camelup-rules-tickets =
    Each camel has tickets worth 5, 3 and 2, taken in that order. { -camelup-tickets }
camelup-rules-tickets-alt = A ticket pays its value for first place, 1 for second, and −1 for any other.
camelup-rules-tickets2-title = Leg bets
camelup-rules-tickets2 =
    Each racer has tickets worth 5, 3, 2 and 2, taken in that order. { -camelup-tickets }
camelup-rules-tickets2-alt = { camelup-rules-tickets-alt }
camelup-rules-tiles-title = Desert tiles
camelup-rules-tiles =
    Place, move or turn over your tile. { -camelup-tiles }
    🌴 **Oasis:** one space forward, on top of any camels there.
    🌵 **Mirage:** one space back, underneath any camels there.
camelup-rules-tiles-alt = An oasis sends a camel forward onto a stack, and a mirage sends one back underneath.
camelup-rules-tiles2-title = Spectator tiles
camelup-rules-tiles2 =
    Place your tile, or move it to another space, either side up. { -camelup-tiles }
    👏 **Cheering:** one space further, on top of any camels there.
    👎 **Booing:** one space back, underneath any camels there.

    When a crazy camel was rolled, further means towards space 1.
camelup-rules-tiles2-alt = Cheering sends a camel forward onto a stack, and booing sends one back underneath.
camelup-rules-predictions-title = Predictions
camelup-rules-predictions =
    You hold one card for each of the five racers. Put one face down on the 🏆 winner or 🐌 loser pile. Everyone sees which pile; only you know the camel. Each card is used once.

    When a camel crosses the line, that leg is paid, and the piles are turned over. The winner is the top racer at the front, and the loser is the bottom racer at the rear.

    In each pile, right cards pay **8, 5, 3, 2**, and then 1 each, earliest first. A wrong card costs 1. The two piles count as one payout.
camelup-rules-predictions-alt = The winner and loser piles, where right cards pay 8, 5, 3, 2 and 1.
camelup-rules-partners-title = Partners
camelup-rules-partners =
    With **six or more players**, you may use a turn to take a partner. Neither of you may have one already, and they cannot refuse. It lasts until the leg is paid.

    Each of you then also gains what the other’s **best ticket** pays, a bet or a roll, or nothing if none pays more than 0. Its owner is still paid in full.
camelup-rules-partners-alt = Seat 1’s best ticket pays 5 and seat 2’s pays 1. As partners, seat 1 gains 1 more, and seat 2 gains 5 more.
-camelup-rulings =
    ⚖️ Our rulings, where the rules leave a point open:
    • Equal coins share the win.
    • Nobody goes into debt. A payout is added up first, and a purse stops at 0.
    • The camels start stacked in a random order.
    • Tiles lie on spaces 2 to 16, and your own never blocks you. A +1 on 16 carries racers over the line, and no tile acts off the track.
camelup-rules-rulings-title = Rulings and options
camelup-rules-rulings =
    { -camelup-rulings }
    • A tile move must change the space or the side.
    • Before the first move, the first player may **restack**: lift a camel that is not on top to the top of its stack, once for each camel. It does not use up the turn.

    ⚙️ A leg is started by the player after the one who started the last or, with `next_leg: continue`, after the one who rolled last.
camelup-rules-rulings2-title = Rulings and options
camelup-rules-rulings2 =
    { -camelup-rulings }
    • Two may play, by the same rules. Nobody restacks.
    • Behind the start are plain spaces 0, −1 and −2. Racers carried there rank last, the bottom one last of all. The racer that leads at that moment wins.
    • A partner’s best ticket is taken without asking, and added in before a purse stops at 0. The last leg pays partners too.

    ⚙️ A leg is started by the player after the one who rolled last or, with `next_leg: rotate`, after the one who started the last leg.
