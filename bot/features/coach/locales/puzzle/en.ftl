## The daily puzzle

command-puzzle = Today’s puzzle: find the best move, with one try
puzzle-title = Puzzle
puzzle-you = You
puzzle-question = 🧩 **Today’s puzzle:** which move gives you the best chance to win? One try.
puzzle-right = **Solved!** The best move is
puzzle-wrong = **Not this time.** The best move is
puzzle-next-best = The next best is
puzzle-streak = 🔥 Your streak: { $days }
puzzle-streaks = 🔥 Your streak: { $days } (best { $best })
puzzle-solvers = Solved here by { $names }
puzzle-no-solvers = Nobody here has solved it yet.
puzzle-next = Next puzzle { $time }
puzzle-share = Paddock puzzle { $date }
puzzle-share-key = Copy the top line to share. It gives nothing away.
puzzle-over = That puzzle’s day is over, so nothing has changed. Here is today’s.
puzzle-deadline = -# Closes at { $time }, { $left }
puzzle-yesterday = Solved yesterday by { $names }
puzzle-server-streak = 🔥 This server’s streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
button-puzzle-answer = Answer in private
button-puzzle-share = Share here
refusal-already-shared = You have shared this result already.
refusal-not-shared = I could not post that here. Try again, or copy your result’s top line.
