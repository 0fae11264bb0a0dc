## Hints

command-table-hint = See the best moves, in private (when you play alone among computers)
button-hint = Hint
button-other-moves = Other moves
hint-key = Each figure is the chance to win after that move.
hint-level = The best moves are level. This will do:
demo-hint = Type **hint** for the best move, and why.
refusal-no-hints = Hints are for a game that you begin alone among computers. Press **Review** when this one is over.
refusal-hint-too-late = The game has moved on. Ask again on your turn.
refusal-coach-busy = The coach is too busy just now. Try again in a minute.
refusal-still-thinking = The coach is still working on what you last asked for. It will be here in a moment.

## Reviews

button-review = Review
review-accuracy = 🎯 Accuracy **{ $accuracy }**
review-choices = -# { $choices ->
    [one] 1 choice that mattered
   *[other] { $choices } choices that mattered
}, { $mistakes ->
    [0] no clear mistake
    [one] 1 clear mistake
   *[other] { $mistakes } clear mistakes
}
review-no-choices = 🎯 There is no choice of yours to judge.
review-habit = 💡 **One habit to change**
review-habit-times = ({ $times ->
    [one] Once
   *[other] { $times } times
} in this game)
review-result = Your chance to win began at { $start }%, and you { $result ->
    [0] **lost** (0%)
    [100] **won** (100%)
   *[other] **tied** ({ $result }%)
}.
review-luck = 🍀 { $way ->
    [up] Lucky dice or cards added **{ $points }%**
    [down] Unlucky dice or cards cost you **{ $points }%**
   *[level] Dice and cards made no difference
}
review-skill = 🧠 { $way ->
    [up] Outplaying the others added **{ $points }%**
    [down] Being outplayed cost you **{ $points }%**
   *[level] You played as well as the others
}
review-swing = At best { $highest }, at worst { $lowest }, before the end.
review-chart-alt = A chart of your chance to win, move by move, with your worst mistakes numbered
review-key = A review uses only what you knew then.
review-worst = `{ $number }` **−{ $loss }%** { $move }
button-review-summary = Summary
button-review-mistake = Mistake { $number }
button-review-answer = Show the answer
button-review-again = Try again
button-review-steps = Step through
review-try = You chose { $move }. **Find a better move.**
review-played = You chose
review-better = Better was
review-tried-best = **That is the best move.**
review-tried-level = **That is about as good as the best:**
review-tried-worse = **There is a better move than that.**
review-in-game = In the game you chose
review-step = Move { $move } of { $moves }
