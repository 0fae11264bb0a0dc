## Alerts

alert-begun = 🏁 { $game } has begun!
alert-first-turn = Your move! A computer makes it for you { $time }.
alert-turn = Your move in { $game }! A computer makes it for you { $time }.
alert-turn-no-clock = Your move in { $game }!
alert-last-warning = ⏰ Your move in { $game }, and time is nearly up! A computer makes it for you { $time }.
alert-lobby-full = Your { $game } table is full. Press **Begin** when you are ready.
button-to-table = Go to the table

## Hands and panels

hand-your-turn = ▶️ **Your turn**
hand-waiting = ⏳ Waiting for { $names }
hand-resting = ⏳ This catches up when your turn comes.
panel-expired = ⚠️ This is no longer kept up to date. Open it again from the board.

## Boards and threads

board-just-posted = The board has just been posted again, so here is the way to it.
button-to-board = Go to the board
opening-thread = { $name } opened a { $game } table.
permission-connect = Connect
refusal-not-invited = This server has my commands, but I have not been invited to it, so I can’t post here. Someone who manages the server can invite me: <{ $link }>
refusal-too-many-threads = You have opened { $most } threads in the last hour, which is the limit. Play in one of those, or leave out `thread`.
refusal-cannot-attach = I can’t send files here: either I lack the **Attach Files** permission, or Discord has limited uploads in this server. Ask a moderator, or try somewhere else.
