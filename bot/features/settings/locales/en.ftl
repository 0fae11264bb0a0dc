## Commands

command-privacy = See, copy or erase what Paddock keeps about you, and turn DMs on or off
command-settings = This server's language, time zone, club channel and defaults, and resetting its leaderboard
command-settings-language = The language of public messages
command-settings-clock = The default time for a move
command-settings-timezone = For the times of tournaments and the puzzle’s midnight: type a city (default: UTC)
command-settings-channel = Where to post the daily puzzle and each season’s end
choice-language-auto = Language of whoever starts a table

## Settings

settings-title = ⚙️ Server settings
settings-body =
    Public messages: **{ $language }**
    Default time for a move: **{ $clock }**
settings-from-now = -# These apply to tables opened from now on.
settings-options = Defaults of the games
settings-language = Language of public messages
settings-clock = Default time for a move
button-reset = Reset the leaderboard
button-reset-confirm = Yes, reset it
settings-reset-warning = This wipes everyone’s ratings, wins and stats in this server for good, this season’s too. Replays and the hall of fame stay.
settings-reset-done = The leaderboard starts afresh.

settings-timezone = Time zone: **{ $zone }**
settings-club = Club channel: { $channel }
settings-no-club =
    Club channel: **none**
    -# With one, I post the daily puzzle and each season’s end there.
button-club-here = Post in this channel
button-club-quiet = Stop posting
club-gone = ⚠️ The club channel is deleted, so the daily puzzle and seasons’ ends are not posted. `/settings channel` names another.
club-lacking = ⚠️ I can’t post in the club channel, { $channel }, until I have this permission there: **{ $permissions }**.
club-refused = ⚠️ Discord refused my post in the club channel, { $channel }. `/checkup` there may show why.
refusal-no-such-zone = I don’t know that time zone. Type a large city near you, such as `Seoul` or `New York`, and pick from the list.
refusal-not-a-club-channel = I can’t post there. Choose a text channel in which I have View Channel, Send Messages and Embed Links.

## Other names that people type for a time zone, with commas between

zone-UTC = GMT, Universal
zone-Seoul = Korea, South Korea, KST
zone-Tokyo = Japan, JST
zone-Shanghai = China, Beijing
zone-Singapore = SGT
zone-Kolkata = India, Delhi, Mumbai
zone-London = UK, Britain, England
zone-Paris = France, CET
zone-Berlin = Germany
zone-New_York = Eastern, ET, EST, EDT
zone-Chicago = Central, CT
zone-Denver = Mountain, MT
zone-Los_Angeles = Pacific, PT, PST, PDT, California
zone-Sao_Paulo = São Paulo, Brasília
zone-Sydney = AEDT

## Privacy

privacy-title = 🔒 Your data
privacy-body =
    Once you play, Paddock keeps:
    - your Discord id and display name, to know your seat and list you
    - your moves and secret cards, so that games survive a restart and can be replayed
    - your results, ratings, accuracy and titles in each server, and your games in DMs
    - your last four puzzle answers, and your streak
    - the tournaments that you enter or organise, and any club channel that you name
    - your language, the games that you have tried, how you want DMs and alerts, and which lobbies may call you

    It never reads what you write. A server’s data is erased 30 days after Paddock is removed from it. The host’s backups keep what they held.
privacy-dms-on = DMs are **on**: your secret cards are sent to you.
privacy-dms-off = DMs are **off**: you see your cards through the 🃏 button.
button-privacy-copy = Get a copy
button-privacy-on = Turn DMs on
button-privacy-off = Turn DMs off
button-privacy-erase = Erase my data
button-erase-confirm = Yes, erase everything
privacy-copy-note = This is what Paddock keeps about you.
privacy-erase-warning = This erases your id, name, ratings and stats in **every server**, for good. It counts as leaving any running game. Messages already posted in Discord stay.
privacy-erased = Your data is erased.
privacy-hidden = Nobody can see your data any more, but I could not wipe it all from my disk. I will when I next start: please tell the bot’s host.

command-checkup = Test that games can work in this channel, and see what to mend
checkup-under-way = 🩺 Testing. This message will be deleted in a moment.
checkup-permissions = Permissions
checkup-token = Replacing a picture in an answer
checkup-post = Posting here
checkup-events = Hearing of a new message
checkup-nonce = Posting once when a send is repeated
checkup-picture = Replacing a picture in the channel
checkup-gif = Uploading a GIF
checkup-thread = Opening a thread
checkup-dm = Sending you a DM
checkup-members = Looking up members
checkup-not-tried = could not be tried here.
checkup-remedy-grant = give me { $permissions } in this channel.
checkup-remedy-permission = give me the permissions that I lack here.
checkup-remedy-uploads = Discord has limited uploads in this server. Games go on without pictures until it lifts that.
checkup-remedy-quarantine = Discord has quarantined this bot. Its host can appeal at <https://dis.gd/app-quarantine>.
checkup-remedy-dms = allow DMs from this server in its Privacy Settings, and try again in a minute.
checkup-remedy-wait = Discord is slow or busy. Try again in five minutes, and then ask the bot’s host to read its log.
checkup-remedy-report = Discord did not do what I expect. Paste this text into a bug report.
checkup-left-behind = ⚠️ I could not remove all of my test messages. You can delete them.
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
