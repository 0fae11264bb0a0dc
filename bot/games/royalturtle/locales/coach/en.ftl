## The coach

royalturtle-move-bet = Bet on { $animal }
royalturtle-move-play = { $animal } ×{ $count }
royalturtle-known-bets = 🏆 Your bets: { $bets }
royalturtle-known-cards = 🃏 Your cards: { $cards }
royalturtle-known-plays = -# By each name: cards played in this race
royalturtle-why-double = Doubles a bet; you keep { $count } to push it with
royalturtle-why-spread = Backs another animal; you keep { $count } of it
royalturtle-why-run = Starts the run: { $strides }
royalturtle-why-own = Your { $animal } is set to run { $after }, up from { $before }
royalturtle-why-other = { $animal }, not your bet, is set to run { $after }; room for { $room }
royalturtle-why-filler = Adds nothing to { $animal }; leaves room for { $room }
