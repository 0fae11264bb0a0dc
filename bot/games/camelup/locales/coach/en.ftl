## The coach

camelup-move-roll = 🎲 Roll
camelup-move-bet = Bet { $camel } ({ $value })
camelup-move-tile = Tile on { $space }: { $side }
camelup-move-winner = 🏆 { $camel } to win
camelup-move-loser = 🐌 { $camel } to come last
camelup-move-partner = 🤝 Partner with { $seat }
camelup-move-restack = 🔃 Lift { $camel }
camelup-menu-tile = Tile: { $side } on…
camelup-menu-bet = 🎫 Bet on this leg…
camelup-menu-partner = 🎫 Bet, or 🤝 partner…
camelup-menu-restack = 🎫 Bet, or 🔃 lift…
camelup-menu-predict = 🔮 Predict…
camelup-known = Your predictions: { $cards }

## What the best move does

camelup-why-roll = A sure coin, with { $left } more to roll this leg
camelup-why-last_roll = A sure coin, and the leg is paid at once
camelup-why-bet = { $chance } to take the leg, { $second } for second: { $coins } coins on average
camelup-why-tile = Landings pay you { $coins } coins on average
camelup-why-tile_for_bets = Adds { $bets } coins to your bets, and landings pay { $coins }
camelup-why-tile_against = Takes { $bets } coins from { $seat } on average, and landings pay you { $coins }
camelup-why-winner = { $chance } to win the race: { $coins } coins on average
camelup-why-loser = { $chance } to come last: { $coins } coins on average
camelup-why-partner = You share their best ticket: { $coins } coins on average
camelup-why-restack = Puts it on top, and it is still your turn

## Where another move falls short: $this is its figure, and $best is the best move's

camelup-why-earns_roll = A roll earns just 1 coin, and the best move { $best } on average
camelup-why-earns_bet = { $chance } to take the leg, { $second } for second, so it earns { $this } coins (best move: { $best })
camelup-why-earns_winner = { $chance } to win the race{ $before ->
    [0] {""}
   *[other] , and { $before } on the pile already
}, so it earns { $this } coins (best move: { $best })
camelup-why-earns_loser = { $chance } to come last{ $before ->
    [0] {""}
   *[other] , and { $before } on the pile already
}, so it earns { $this } coins (best move: { $best })
camelup-why-earns_tile = A tile there earns you { $this } coins on average (best move: { $best })
camelup-why-earns_partner = Their best ticket earns you { $this } coins (best move: { $best })
camelup-why-own_bets = Adds { $this } coins to the bets that you hold (best move: { $best })
camelup-why-hurts_bets = Takes { $this } coins off the bets that you hold (best move: { $best })
camelup-why-rivals_bets = Leaves { $seat } with { $this } coins, counting their bets (best move: { $best })
camelup-why-hands_over = Leaves { $seat } a move worth { $this } coins (best move: { $best })
camelup-why-next_turn = Leaves you a move worth { $this } coins next turn (best move: { $best })
camelup-why-risk = { $standing ->
    [gamble] You are about { $gap } coins behind, and need a gamble.
    [behind] You are about { $gap } coins behind, so stake more on the likely result.
    [ahead] You are about { $gap } coins ahead, so cover your risk.
   *[level] The game is close.
} If { $camel } { $pile ->
    [loser] comes last
   *[winner] wins the race
} ({ $chance }), you win { $this } of the time (best move: { $best })
camelup-why-unexplained = No one figure sets it apart from the best move

## The habit to change

camelup-habit-missed_predict = Predict sooner. The first right card on a pile pays 8, and a wrong one costs only 1.
camelup-habit-missed_bet = Take a good ticket before you roll. A roll pays 1, and shows the others what to bet on.
camelup-habit-missed_tile = Use your tile. Just ahead of the camels it earns coins, and can steer the ones you bet on.
camelup-habit-missed_roll = Roll when the good tickets are gone. A sure coin beats a poor bet.
camelup-habit-missed_partner = Partner with whoever holds the best ticket, and be paid for it too.
camelup-habit-needless_predict = Hold your predictions until a camel is likely. Each card plays once, and late ones pay little.
camelup-habit-needless_tile = Look at the tickets before you place your tile. It seldom earns more than a roll.
camelup-habit-wrong_bet = Before you bet, see which dice are left, and who rides on whom.
camelup-habit-wrong_predict = Weigh each prediction. If others have backed the favourite, yours pays less.
camelup-habit-wrong_tile = Place your tile 1 to 3 spaces ahead of camels still to roll, on the side that helps your bets.
camelup-habit-wrong_partner = Choose as partner whoever holds the ticket that is likely to pay most.
camelup-never-predict = You never predicted.
camelup-never-bet = You never took a ticket.
camelup-never-tile = You never placed your tile.
camelup-never-roll = You never rolled.
camelup-never-partner = You never chose a partner.
