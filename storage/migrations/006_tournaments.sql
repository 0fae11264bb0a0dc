-- Follows 005. Tournaments that are being played, and the final standings of past ones.

BEGIN IMMEDIATE;

-- Holds ids and names, so a row is deleted as soon as its tournament's last messages are out.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    aside INTEGER NOT NULL DEFAULT 0,
    posts TEXT,
    snapshot TEXT NOT NULL
) STRICT;

CREATE TABLE tournament_results (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    room INTEGER NOT NULL REFERENCES rooms,
    game TEXT NOT NULL,
    finished_at REAL NOT NULL,
    rounds INTEGER NOT NULL,
    is_complete INTEGER NOT NULL,
    has_title INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_server ON tournament_results (server, has_title, finished_at);
CREATE INDEX tournaments_by_room ON tournament_results (room, finished_at);

CREATE TABLE tournament_places (
    tournament INTEGER NOT NULL REFERENCES tournament_results,
    place INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    member INTEGER REFERENCES members, -- NULL once they are erased
    points REAL NOT NULL,
    wins INTEGER NOT NULL,
    share REAL NOT NULL,
    has_title INTEGER NOT NULL,
    PRIMARY KEY (tournament, place, entrant)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_places_by_member ON tournament_places (member, has_title)
WHERE member IS NOT NULL;

PRAGMA user_version = 6;
COMMIT;
