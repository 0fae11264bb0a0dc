## A position typed in from a real table

command-camelup-odds-position = A real table, stacks from the bottom: 1 blue green, 2 orange, 3 yellow white, 6 oasis, rolled orange
camelup-position-heading = Stacks, from bottom to top:
camelup-position-dice = Rolled: { $dice }
camelup-position-worths = -# Bets for { $value }: { $worths }
camelup-position-example = Give each space, then its camels from bottom to top: 1 blue green, 2 orange, 3 yellow white, 6 oasis, rolled orange

## The words that a position may hold besides the camels' names, in lower case. Fillers are skipped.

camelup-position-rolled = rolled, roll, rolls, used, out
camelup-position-filler = space, and, at, camel, camels, tile
camelup-position-oasis = oasis, cheering, cheer
camelup-position-mirage = mirage, booing, boo
camelup-position-grey = grey, gray

refusal-playing-without-odds = You are playing a game with odds off: { $link }
    Ask again once it is over.
refusal-unknown-word = “{ $word }” could not be read.
    { camelup-position-example }
refusal-space-first = { $piece } has no space.
    { camelup-position-example }
refusal-space-unclear = Space { $space } needs its camels, or one tile.
    { camelup-position-example }
refusal-camels-missing = These camels have no space: { $camels }.
    { camelup-position-example }
refusal-no-such-space = There is no space { $space }. The track runs from 1 to 16.
refusal-space-twice = Space { $space } is given twice. List its whole stack once, from bottom to top.
refusal-camel-twice = { $camel } is on the track twice. For a die that is out, put “rolled” before its colour.
refusal-tile-on-start = A tile cannot lie on space 1.
refusal-tile-under-camels = Space { $space } has both camels and a tile. Give the tile its own space, as in “6 oasis”.
refusal-tiles-touch = Tiles cannot lie side by side, as on { $space } and { $next }.
refusal-mixed-editions = { $first } is only in the first edition, and { $second } only in the second. Check the colours.
refusal-nothing-rolled = Put the dice last, as in “rolled orange blue”. If none is out, leave that part out.
refusal-no-such-die = { $piece } is not a die that is still in the pyramid. Those are: { $dice }.
refusal-leg-is-over = Five dice end a leg. For the next leg, leave out the dice and the tiles.
