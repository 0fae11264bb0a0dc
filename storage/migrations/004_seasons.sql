-- Follows 003. Gives each quarter of a year ratings of its own, and keeps who won it.

BEGIN IMMEDIATE;

-- `season` is the year times four, plus the quarter from 0. `listed` mirrors `members.unlisted`
-- while the season lasts, so that its leaderboard can be read from the index alone.
CREATE TABLE season_standings (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL REFERENCES members,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    PRIMARY KEY (server, member, season, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_standings_by_rating
ON season_standings (server, season, game, rating DESC, member, listed) WHERE listed;

-- Whoever heads each season's leaderboard. Once the season is over they are its winners, so nothing
-- has to run at the turn of a quarter. `member` is NULL for a winner who has been erased.
CREATE TABLE season_leaders (
    server INTEGER NOT NULL REFERENCES servers,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    member INTEGER REFERENCES members
) STRICT;
CREATE INDEX season_leaders_by_season ON season_leaders (server, season, game);
CREATE INDEX season_leaders_by_member ON season_leaders (member);

-- SQL cannot work out ratings, so the games that were rated already wait here until the store has
-- counted them, as it opens. Those that a reset took off the leaderboard have no placings.
CREATE TABLE season_backlog (
    finished_at REAL NOT NULL,
    result INTEGER NOT NULL,
    PRIMARY KEY (finished_at, result)
) STRICT, WITHOUT ROWID;
INSERT INTO season_backlog
SELECT finished_at, id FROM results WHERE id IN (SELECT result FROM placings);

PRAGMA user_version = 4;
COMMIT;
