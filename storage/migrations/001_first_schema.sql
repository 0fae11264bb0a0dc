-- The first schema.
--
-- Discord's ids and people's names stand only in the small tables of the first part. The history
-- of games points at those by numbers of our own, so an erasure need not rewrite the history.
-- A new table that holds an id or a name belongs in `privacy.IDENTIFYING`.

BEGIN IMMEDIATE;

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The long texts come last, so that listing the tables does not read them.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    open INTEGER NOT NULL,
    aside INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL,
    saved_at REAL NOT NULL,
    wake_at REAL,
    snapshot TEXT NOT NULL,
    steps TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_open_table_in_a_channel ON tables (channel) WHERE open AND NOT aside;

-- What Discord has been shown of a table. Kept apart, so that noting it rewrites no game.
CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY REFERENCES tables,
    delivered INTEGER,
    posts TEXT
) STRICT;

CREATE TABLE people (
    person INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    dms INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL UNIQUE,
    language TEXT,
    clock INTEGER,
    removed_at REAL
) STRICT;

-- A channel of a server in which a game has finished.
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    UNIQUE (server, channel)
) STRICT;

-- A person who has finished a game in a server.
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (person, server)
) STRICT;

-- Erasures that have begun and not ended.
CREATE TABLE erasures (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;

-- The history of games.

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    room INTEGER NOT NULL REFERENCES rooms,
    audience INTEGER NOT NULL REFERENCES rooms,
    game TEXT NOT NULL,
    finished_at REAL NOT NULL,
    practice TEXT,
    setup TEXT NOT NULL,
    steps BLOB NOT NULL -- zlib
) STRICT;
CREATE INDEX results_by_server ON results (server, finished_at);
CREATE INDEX results_by_room ON results (room, finished_at);

CREATE TABLE seats (
    result INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    member INTEGER REFERENCES members,
    computer_name TEXT,
    erased INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    score INTEGER NOT NULL,
    own_moves INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    quit INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    provisional INTEGER,
    PRIMARY KEY (result, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_member ON seats (member, finished_at) WHERE member IS NOT NULL;

-- The leaderboard: totals kept as games finish, so that no query has to add up the history.

CREATE TABLE standings (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL REFERENCES members,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best_score INTEGER,
    rated_at REAL,
    practice_games INTEGER NOT NULL,
    practice_wins INTEGER NOT NULL,
    PRIMARY KEY (server, member, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (server, game, rating DESC, member, rated_at)
WHERE rated_at IS NOT NULL;

-- A member's rated games. A period's totals are today's, less those before its first game.
CREATE TABLE placings (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL REFERENCES members,
    game TEXT NOT NULL,
    rated_at REAL NOT NULL,
    games_before INTEGER NOT NULL,
    wins_before INTEGER NOT NULL,
    place INTEGER NOT NULL,
    result INTEGER NOT NULL REFERENCES results,
    PRIMARY KEY (server, member, game, rated_at, games_before)
) STRICT, WITHOUT ROWID;

-- Each pair stands once, with the lower number as `member`.
CREATE TABLE rivals (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL REFERENCES members,
    other INTEGER NOT NULL REFERENCES members,
    game TEXT NOT NULL,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (server, member, other, game)
) STRICT, WITHOUT ROWID;

CREATE VIEW memberships AS
SELECT members.id AS member, server, guild, person, name
FROM members JOIN servers ON servers.id = members.server;

PRAGMA application_id = 0x5061646B; -- "Padk"
PRAGMA user_version = 1;
COMMIT;
