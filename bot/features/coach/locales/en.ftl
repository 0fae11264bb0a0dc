## Hints

command-table-hint = See the best moves, in private (when you play alone among computers)
button-hint = Hint
button-other-moves = Other moves
hint-key = Each figure is the chance to win after that move.
hint-close = ≈ is too close to the best to tell apart.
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
review-result = You began with { $start }%, and { $result ->
    [0] **lost** (0%)
    [100] **won** (100%)
   *[other] **tied** ({ $result }%)
}:
review-skill = 🧠 Skill **{ $change }%** against the others
review-luck = 🍀 Luck **{ $change }%** from dice or cards
review-swing = At best { $highest }, at worst { $lowest }, before the end.
review-chart-alt = A chart of your chance to win, move by move
review-key = A review uses only what you knew then.
review-worst = `{ $number }` **−{ $loss }%** { $move }
button-review-summary = Summary
button-review-mistake = Mistake { $number }
review-played = You chose
review-better = Better was
