## The coach

royalturtle-move-bet = Bet on { $animal }
royalturtle-move-play = Play { $animal } ×{ $count }
royalturtle-known-bets = 🏆 Your bets: { $bets }
royalturtle-known-cards = 🃏 Your cards: { $cards }
royalturtle-known-plays = -# By each name: cards played in this race

## What the best move does

royalturtle-why-double = Doubles a bet{ $count ->
    [0] {""}
   *[other] , and you keep { $count } to push it with
}
royalturtle-why-spread = Spreads your bets to another animal{ $count ->
    [0] {""}
   *[other] , and you keep { $count } to push it with
}
royalturtle-why-run = Starts the run: { $strides }
royalturtle-why-own = Your { $animal } is set to run { $after }, up from { $before }
royalturtle-why-other = Gets { $animal } out of your hand, and saves your other cards
royalturtle-why-harmless = Gets { $animal } out of your hand without speeding it up
royalturtle-why-waits = Waits: leaves the run as it stands, and saves your other cards

## Where another move falls short: $this is its figure, and $best is the best move's

royalturtle-why-own_duel = Your { $animal } beats { $rival } { $this } of the time (best move: { $best })
royalturtle-why-rivals_duel = A rival probably backs { $rival }, and { $animal } beats it { $this } of the time (best move: { $best })
royalturtle-why-earns = That card scores { $this } points on average (best bet: { $best })
royalturtle-why-total = Your bets then score { $this } points in all (best bet: { $best })
royalturtle-why-risk = If { $animal } comes first, you win { $this } of the time (best bet: { $best })
royalturtle-why-unexplained = No one figure sets it apart from the best move

## What leads to that. One of these may come first.

royalturtle-why-slower = { $animal } averages { $this } spaces in the next run, not { $best }.
royalturtle-why-faster = Lets { $animal } average { $this } spaces in the next run, not { $best }.
royalturtle-why-spends = Spends { $animal } that you will need later.
royalturtle-why-keeps = Leaves you { $animal } that you will have to play later.
royalturtle-why-too_soon = Starts the run too soon.
royalturtle-why-no_run = Lets the others shape this run.
royalturtle-why-fewer = You keep { $count ->
    [0] no
   *[other] only { $count }
} { $animal } to push it with.

## The habit to change

royalturtle-habit-bet = Make your extra bet on an animal whose cards you hold, so that you can push it.
royalturtle-habit-wait = Before you start a run, work out how far every animal will go, and not just yours.
royalturtle-habit-start = When the table suits your animals, start the run before someone spoils it.
royalturtle-habit-save = Save your own animals’ cards for when they count, and shed others meanwhile.
royalturtle-habit-push = Push your own animals when a card adds to their run.
royalturtle-habit-own = Play no more of your own cards than count. One 🐰 runs as far as three, and 🐢 gains only with four.
royalturtle-habit-shed = Shed the cards that help your rivals least, such as a second 🐰 or an early 🐢.
