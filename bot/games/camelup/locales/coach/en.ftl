## The coach

camelup-move-roll = 🎲 Roll
camelup-move-bet = { $camel } ticket ({ $value })
camelup-move-tile = Tile on { $space }: { $side }
camelup-move-winner = 🏆 { $camel } to win
camelup-move-loser = 🐌 { $camel } to come last
camelup-move-partner = 🤝 Partner with { $seat }
camelup-move-restack = 🔃 Lift { $camel }
camelup-menu-tile = Tile: { $side } on…
camelup-menu-bet = 🎫 Bet on this leg…
camelup-menu-predict = 🔮 Predict…
camelup-known = Your predictions: { $cards }
camelup-why-roll = A sure coin, with { $left } more to roll this leg
camelup-why-last_roll = A sure coin, and the leg is paid at once
camelup-why-bet = { $chance } to take the leg: { $coins } coins on average
camelup-why-tile = Landings pay you { $landings } coins on average
camelup-why-winner = { $chance } to win the race; { $before ->
    [0] first on its pile
   *[other] { $before } on the pile
}
camelup-why-loser = { $chance } to come last; { $before ->
    [0] first on its pile
   *[other] { $before } on the pile
}
camelup-why-partner = You share their best ticket; they hold { $count }
camelup-why-restack = Puts it on top, and it is still your turn
