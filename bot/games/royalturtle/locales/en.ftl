command-royalturtle = Race four animals, with secret bets (2 to 4 players)
command-royalturtle-start-rounds = One race, or a match of three (default: one)
command-royalturtle-bet = Choose your extra bet from your hand
command-royalturtle-bet-animal = The animal to back
command-royalturtle-play = Play cards of one animal
command-royalturtle-play-animal = Which animal
command-royalturtle-play-count = How many cards

choice-rounds-1 = One race
choice-rounds-3 = Match of three races
about-rounds-1 = The game ends when three animals reach the podium.
about-rounds-3 = New bets and a new road for each race. The points add up.
choice-animal-turtle = 🐢 Turtle
choice-animal-rabbit = 🐰 Rabbit
choice-animal-duck = 🦆 Duck
choice-animal-sheep = 🐑 Sheep

refusal-bet-first = Extra bets come first. Choose yours with the 🃏 button or `/royalturtle bet`.
refusal-bet-is-made = The extra bets are made. Play cards with the 🃏 button or `/royalturtle play`.
refusal-not-in-hand = You hold no such card. You have: { $animals }.
refusal-bad-count = { $animal }: you can play at most { $most } now. You must hold the cards, and the table takes only 7 in all and 4 of one animal.

royalturtle-name = Royal Turtle
royalturtle-pitch =
    Secretly back some of four animals.
    Play cards to get yours onto the podium. The highest score wins.
royalturtle-designer = Gary Kim
royalturtle-credit = A game by Gary Kim (Piece Craft). Unofficial edition.
royalturtle-lobby-full = More friends? `/help` lists games with more seats.

piece-turtle = Turtle
piece-rabbit = Rabbit
piece-duck = Duck
piece-sheep = Sheep

royalturtle-score = { $score ->
    [one] **1** point
   *[other] **{ $score }** points
}
royalturtle-race = Race { $race } of { $rounds }
royalturtle-scored = Race { $race } scores
royalturtle-table = Played ({ $count }/7): { $cards }
royalturtle-track-meadow = meadow
royalturtle-sleeps = sleeps (4 cards while in front)
royalturtle-meadow = (stops to graze at a meadow)
royalturtle-nobody-moves = nobody moves
royalturtle-alt = The Royal Turtle road, 11 spaces and then the podium, with meadows on { $meadows }.
royalturtle-alt-animal = { $animal } on space { $space }.
royalturtle-alt-podium = On the podium: { $animals }.
royalturtle-alt-table = Cards on the table: { $cards }.
royalturtle-alt-played = Last played: { $animal } ×{ $count }.
royalturtle-alt-ran = { $animal } ×{ $count } moved { $spaces }.
royalturtle-alt-bets = { $name } bet on { $bets } and scored { $points }.

royalturtle-dealt = 🃏 New cards! Pick a secret extra bet.
royalturtle-bet-chosen = { $name } chose an extra bet.
royalturtle-played = { $name } played { $animal } ×{ $count }.
royalturtle-ran = 💨 Run! { $moves }
royalturtle-race-over = 🏁 The race is over: { $podium }

royalturtle-button-bet = Choose my bet
royalturtle-button-play = Play cards
royalturtle-button-bet-on = Bet on { $animal }
royalturtle-button-cards = Play { $animal } ×{ $count }
royalturtle-button-run = Play { $animal } ×{ $count } · run!

royalturtle-tip-bet = Bet on an animal you have cards for.
royalturtle-tip-play = Cards move their animal at the run.
royalturtle-tip-podium = The third animal home ends the race.
royalturtle-tip-rabbit = A leading Rabbit sleeps on 4 cards.
royalturtle-tip-sheep = The Sheep stops at each meadow.

royalturtle-hand = Your hand
royalturtle-hand-alt = Your cards: { $cards }. Your bets: { $bets }.
royalturtle-your-bets = 🏆 Your bets: { $bets }
royalturtle-your-cards = 🃏 Your cards: { $cards }
royalturtle-bet-prompt = **Pick one card as your extra bet.**
    Each bet scores 🥇5 🥈3 🥉2.
    You may back an animal twice.
royalturtle-play-prompt = **Play cards of one animal.**
royalturtle-would-run = { $animal } ×{ $count } starts the run:
royalturtle-no-run = 7 cards, or 4 alike, start the run.
royalturtle-so-far = { $score } so far
royalturtle-account = bets { $bets } · last hand { $cards }

royalturtle-rules-race-title = The race
royalturtle-rules-race =
    🎯 **Aim: get the animals that you bet on to the podium first.** Each bet scores 5, 3 or 2, and the highest score wins.

    Four animals race along 11 spaces. Your bets are secret, and the cards that everyone plays move the animals.

    You are dealt a **base bet** (two, with two players) and six cards. Put one of the six down as your **extra bet**. It may be the same animal.
royalturtle-rules-race-alt = A turtle, a rabbit, a duck and a sheep on the road to the podium.
royalturtle-rules-cards-title = Your turn
royalturtle-rules-cards =
    Play 1 to 4 cards of **one animal**, then draw back up to five.

    A **run** starts when the table holds **7 cards**, or **4 of one animal**. You may not go past either number. After the run, the table is cleared.

    The deck has 20 🐢, 18 🐰, 16 🦆 and 14 🐑.
royalturtle-rules-cards-alt = Seven cards on the table start a run, and so do four of one animal.
royalturtle-rules-run-title = A run
royalturtle-rules-run =
    The animals move in this order, by their cards on the table:
    🐢 always moves 1, even with no card. With 4 cards it moves 2.
    🐰 moves 2 with any cards. With 4, it **sleeps** if it is in front, unless it is on the start line.
    🦆 moves 1 for each card.
    🐑 moves its cards plus 1, but **stops at the first meadow** 🌿 it enters. With no card it stays.
royalturtle-rules-run-alt = How far each animal moves with 0 to 4 cards.
royalturtle-rules-scoring-title = Scoring
royalturtle-rules-scoring =
    The race ends the moment a third animal reaches the podium. Bets are shown, and each one scores:
    🥇 5 · 🥈 3 · 🥉 2 · last 0
royalturtle-rules-scoring-alt = The podium, where first place scores 5, second 3 and third 2.
royalturtle-rules-rulings-title = Rulings and options
royalturtle-rules-rulings =
    ⚖️ Our rulings, where the rules leave a point open:
    • Everyone chooses their extra bet at the same time.
    • There is no passing. Cards of an animal on the podium may be played, and count towards a run.
    • You draw before the run. When the deck runs out, the discards become the new deck.
    • The rabbit is in front if no racing animal is ahead as the run starts, so a shared lead counts.
    • Animals may share a space. A sheep leaves a meadow freely. No exact count is needed to finish.
    • Equal points share the win.

    ⚙️ With `rounds: 3`, three races are played, and the points add up. Each is started by the next seat.
