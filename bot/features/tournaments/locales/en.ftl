## Tournaments

command-tournament = A tournament for 4 to 128 people, with a thread for each table
command-tournament-start = Open a tournament in this channel
command-tournament-start-game = Which game
command-tournament-start-rounds = How many games each person plays (default: 3)
command-tournament-join = Enter the tournament, or come back to it
command-tournament-leave = Leave the tournament and your table; your points stand, but win no title
command-tournament-begin = Begin the first round (for the organiser)
command-tournament-standings = Everyone’s points, and the way to your table
command-tournament-stop = End the tournament with no winner, or vote to
command-tournament-kick = Remove an entrant for good (for an organiser or moderator who is not playing)
command-tournament-kick-member = Whom to remove

tournament-title = 🏆 { $game } tournament
tournament-entered = Players: **{ $count }**
tournament-round = **Round { $round } of { $rounds }** · tables done: { $done }/{ $tables }
tournament-round-over = **Round { $round } of { $rounds }** is over.
tournament-next-round = ⏳ The next opens { $time }.
tournament-opening = ⏳ Opening the tables…
tournament-blocked = ⚠️ Discord won’t let me open a table’s thread. I will keep trying for a day.
tournament-blocked-lacking = ⚠️ The tables can’t open until I have this permission: **{ $permissions }**. I will wait for a day.
tournament-more = and { $count } more
tournament-sign-up = Press **Join** to play ({ $least }–{ $most } people). { $name } presses **Begin** when everyone is in.
tournament-sign-up-by-vote = Press **Join** to play ({ $least }–{ $most } people). It begins once most of you press **Begin**.
tournament-still-open = You can still **Join** for the next round.
tournament-withdrawn =
    💤 Withdrawn: { $names }
    -# **Join** brings you back.
tournament-votes-begin = ▶️ Votes to begin: { $votes } of the { $needed } needed
tournament-votes-stop = 🛑 Votes to stop: { $votes } of the { $needed } needed
tournament-rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
tournament-scoring = First gets { $first }, last 0. Ties go by wins, then by share of the tables’ scores.
tournament-table = Round { $round } · Table { $table }
tournament-points = { $points } pts
tournament-wins = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}
tournament-own-round = Your round { $round }: +{ $points }
tournament-earned = 🏆 Tournament points
tournament-basis-played_out = Computers finished the stopped game, for these points only.
tournament-basis-unplayed = The game was not played, so those still at the table are level.
tournament-sleepers = 💤 Withdrawn. `/tournament join` brings you back.
tournament-more-to-come = I will call you when the next round opens.
button-to-tournament = To the tournament
tournament-you-are-out = You are withdrawn. **Join** brings you back.
tournament-final-title = 🏆 { $game } · Final standings
tournament-winners = { $count ->
    [one] 🎉 { $names } wins the tournament!
   *[other] 🎉 { $names } share the title!
}
tournament-no-winner = Nobody came out ahead in a game that was played, so there is no winner.
tournament-finished = 🏁 The tournament is over.
tournament-stopped = 🛑 The tournament is stopped, with no winner.
tournament-games-go-on = Games under way play on as ordinary games.
tournament-expired = 💤 The tournament waited too long, and has closed. `/tournament start` opens another.
tournament-gone = The tournament’s channel is gone, so it has closed.
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-begin = Begin
button-tournament-standings = Standings
button-tournament-stop = Stop
button-tournament-confirm = Yes, stop it

tournament-started = Your tournament is open. To play in it yourself, press **Join** on its card.
tournament-no-pictures = Without the **Attach Files** permission here, I can’t show the boards or the podium as pictures.
tournament-joined = You are in. I will call you to your table when round { $round } opens.
tournament-left = You have left the tournament.
tournament-begun = The tournament has begun. Each table calls its players.
tournament-voted = Your vote is counted.
tournament-stop-warning = This ends the tournament for everyone, with no winner.
tournament-time-limit = { $days ->
    [0] { $minutes } min a game
   *[other] { $days } days a game
}
tournament-rejoined = You are back in. Your table’s `join` takes your seat back.
tournament-seat-left = A computer has your seat. To finish this game, type `/{ $game } join` in { $channel }.
tournament-kicked = They are out of the tournament, and cannot come back.
tournament-only-those-in = The title goes to someone who stayed in, and scored in a game that was played.
tournament-news-withdrawn = 💤 You made no move, so you are withdrawn from the { $game } tournament. `/tournament join` brings you back.
tournament-news-won = 🏆 You have won the { $game } tournament!

refusal-no-tournament = There is no tournament in this channel. `/tournament start` opens one.
refusal-tournament-here = This channel has a tournament already. Use `/tournament join` or `/tournament stop`, or start yours in another channel.
refusal-tournament-over = That tournament is over. `/tournament start` opens another.
refusal-tournament-full = The tournament is full: it takes { $most } people.
refusal-tournament-begun = The tournament has begun already. `/tournament standings` shows how it stands.
refusal-tournament-needs-threads = Each table gets a thread, so a tournament needs an ordinary text channel. Start it in one.
refusal-other-games-option = `{ $option }` is an option of { $name }. Leave it out, or choose that game.
refusal-already-entered = You are in already. `/tournament standings` shows how it stands.
refusal-not-entered = You are not in this tournament. **Join** enters you.
refusal-entries-closed = Half of the rounds have begun, so it is too late to join. You can still watch any table.
refusal-no-round-left = The last round has begun, so there is none left to join.
refusal-too-few-entrants = It takes at least { $least } people, and has { $now } so far.
refusal-not-organiser = The organiser or a moderator begins it. If the organiser stays away, the players can vote to begin in { $minutes } min.
refusal-not-yours-to-stop = Only this round’s players, or an organiser or moderator who has not played, can stop the tournament.
refusal-not-yours-to-kick = Only an organiser or a moderator who has not played in the tournament can remove someone.
refusal-no-such-entrant = They are not in this tournament.
refusal-barred = You were removed from this tournament. You can join the next one.

## A time, a name and a final

command-tournament-start-name = What to call it, such as Friday Cup
command-tournament-start-when = When it begins by itself: friday 8pm, 2027-03-05 20:00, in 2 hours
command-tournament-start-repeat = Hold it every week, as a league (needs when)
command-tournament-start-final = End with one table for the top four, which decides the podium
command-tournament-move = Give the tournament another time (for the organiser or a moderator)
command-tournament-move-when = The new time: friday 8pm, 2027-03-05 20:00, in 2 hours
command-tournament-move-repeat = Make this the time of every week from now on
choice-repeat-weekly = Every week

tournament-begins = 🗓️ It begins on { $time }.
tournament-zone = -# Shown in your own time. This server’s time zone is `{ $zone }`.
tournament-no-zone = -# Shown in your own time. This server goes by { $zone } until `/settings timezone` sets its zone. `/tournament move` changes the time.
tournament-moved-once = Later weeks keep their usual time. To move them too, add `repeat`.
tournament-weekly = 🔁 Every week
tournament-sign-up-timed = Press **Join** to play ({ $least }–{ $most } people). I will call you to check in on { $time }.
tournament-sign-up-called = Press **Check in** to play ({ $least }–{ $most } people). It begins with those who have.
tournament-checked-in = Checked in: **{ $count } of { $entered }**
tournament-call = It begins { $left }. Press **Check in** to play.
tournament-joined-early = You are in. It begins on { $time }, and I will call you to check in before then.
tournament-joined-called = You are checked in. I will call you to your table on { $time }.
tournament-deed-began = ⏩ Begun early by { $name }
tournament-deed-moved = ✏️ Moved by { $name }
tournament-deed-cancelled = 🛑 Cancelled by { $name }
tournament-too_few = 💤 Fewer than { $least } people checked in, so it is off.
tournament-missed = 💤 I was offline until long after its time, so it is off. Sorry.
tournament-weekly-goes-on = 🔁 It is on again next week.
tournament-weekly-over = It no longer repeats.
tournament-weekly-lapsed = That makes { $nights } weeks in a row, so it no longer repeats. `/tournament start` opens another.
tournament-stop-weekly = This tournament is held every week. Stop only this week’s, or all of them?
tournament-report-lacking = ⚠️ Your tournament in { $channel } can’t go ahead until I have this permission there: **{ $permissions }**.
tournament-report-gone = ⚠️ Your tournament’s channel is deleted, so it is off for good. `/tournament start` opens one in another channel.
button-tournament-check_in = Check in
button-tournament-early = Begin now
button-tournament-skip = Only this week
button-tournament-for-good = Stop for good

tournament-with-final = then a final
tournament-final = Final
tournament-final-under-way = 🏁 **The final** decides the podium.
tournament-next-final = ⏳ The final opens { $time }.
tournament-final-to-come = The top four will be called to the final.
tournament-final-order = 🏁 The final
tournament-key-final = 🏁 placed by the final
tournament-key-withdrew = 💤 withdrew
tournament-share = score share { $share }
tournament-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
sheet-tournament = Place, Name, Points, Wins, Score share, In the final, Withdrew

## A league

button-league = League table
league-title = 📅 { $game } league
league-nights = { $nights ->
    [one] 1 night
   *[other] { $nights } nights
}
league-counted = Nights so far: { $nights }. Counted for each person: their best { $counted }.
league-scoring = A night’s places get { $points }, and the rest 1. Ties go by nights won.
sheet-league = Place, Name, Points, Nights played, Nights won

refusal-league-empty = No night of this league has finished this season yet.
refusal-repeat-needs-when = To repeat, it needs a time. Add `when`, such as `friday 8pm`.
refusal-not-in-charge = Only the organiser or a moderator can do that.
refusal-moved-too-often = Each move calls every entrant, and it has been moved four times in an hour. Try again later.
refusal-too-few-checked-in = It takes at least { $least } people, and { $now } have checked in so far.
refusal-too-early-to-check-in = It has been moved, so it is too early to check in. You are still in, and I will call you again.
refusal-when-unreadable = I can’t read that time. Try `friday 8pm`, `2027-03-05 20:00` or `in 2 hours`.
refusal-when-no-hour = That has no time of day. Add one, as in `friday 8pm`.
refusal-when-am-or-pm = { $hour } o’clock could be morning or evening. Add `am` or `pm`, or write it as `08:00` or `20:00`.
refusal-when-which-day = That could mean more than one day. Give the date and the hour, as in `march 5 20:00` or `2027-03-05 00:00`.
refusal-when-clocks-change = The clocks change that night, so that time comes twice or not at all. Choose another hour.
refusal-when-past = { $time } is in the past. If you meant another time, add its day, or check `/settings timezone`.
refusal-when-too-far = That is over { $days } days away. Choose a nearer time.
