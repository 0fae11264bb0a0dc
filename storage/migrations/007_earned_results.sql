-- Follows 006. Keeps all ratings in one table, settles each season's title once, lets the daily
-- limit and erasures outlast what would undo them, and notes when the bot is online.

BEGIN IMMEDIATE;

-- Schema 6 erased in stages, and may have stopped at any. It hid its subject behind a negative id,
-- and then copied tables. Whatever is left becomes a note, which the store acts on as it opens.
DROP TRIGGER IF EXISTS scrub_INSERT;
DROP TRIGGER IF EXISTS scrub_UPDATE;
DROP TRIGGER IF EXISTS scrub_DELETE;
DROP TABLE IF EXISTS scrub_new;
DROP TABLE IF EXISTS scrub_old;
-- A short number such as -1 could be taken for a mention in a saved game.
UPDATE members SET person = person - (1 << 62) WHERE person < 0;
INSERT INTO erasures
SELECT 'person', person FROM members WHERE person < 0
UNION SELECT 'server', guild FROM servers WHERE guild < 0
UNION SELECT 'person', -(1 << 62) FROM erasures WHERE kind = 'sweep';
DELETE FROM erasures WHERE kind = 'sweep';

-- See `erasure.Mark`.
CREATE TABLE erasure_marks (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    divisor INTEGER NOT NULL,
    remainder INTEGER NOT NULL
) STRICT;

-- The rated games of the last 24 hours, for the daily limit.
CREATE TABLE rated_today (
    server INTEGER NOT NULL REFERENCES servers,
    game TEXT NOT NULL,
    tags TEXT NOT NULL, -- JSON: see `games.ratings.group_of`
    at REAL NOT NULL
) STRICT;
CREATE INDEX rated_today_by_group ON rated_today (server, game, tags, at);
CREATE INDEX rated_today_by_time ON rated_today (at);
INSERT INTO rated_today
SELECT server, game, (
    SELECT json_group_array(tag) FROM (
        SELECT iif(person > 0, person % 65521, 0) AS tag
        FROM seats LEFT JOIN members ON members.id = member
        WHERE result = results.id AND own_moves AND (member OR erased) ORDER BY tag
    )
), finished_at
FROM results WHERE practice IS NULL AND id IN (
    SELECT id FROM results
    WHERE finished_at > min(CAST(strftime('%s') AS REAL), (SELECT max(finished_at) FROM results))
        - 86400
);

-- `season` is 0 for the ratings of all time, which alone count practice. So that a leaderboard can
-- be read from the index, `established` says that a rating is no longer provisional, and `listed`
-- that the member has a rated game and is not unlisted.
ALTER TABLE standings RENAME TO old_standings;
DROP INDEX standings_by_rating;
CREATE TABLE standings (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL REFERENCES members,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    best_score INTEGER,
    rated_at REAL NOT NULL DEFAULT 0,
    practice_games INTEGER NOT NULL DEFAULT 0,
    practice_wins INTEGER NOT NULL DEFAULT 0,
    established INTEGER NOT NULL DEFAULT 0,
    listed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, member, season, game)
) STRICT, WITHOUT ROWID;
INSERT INTO standings
SELECT old.server, member, 0, game, mu, sigma, rating, games, wins, best_score,
    (
        SELECT ifnull(max(rated_at), 0) FROM placings
        WHERE server = old.server AND member = old.member AND game = old.game
    ),
    practice_games, practice_wins, games > 5, games AND unlisted IS NULL
FROM old_standings old JOIN members ON id = member
UNION ALL
SELECT old.server, member, season, game, mu, sigma, rating, games, wins, NULL, 0, 0, 0,
    games > 5, unlisted IS NULL
FROM season_standings old JOIN members ON id = member;
CREATE INDEX standings_by_rating
ON standings (server, season, game, established DESC, rating DESC, member, rated_at, listed)
WHERE listed;

-- A title for each game that has been rated in a season. It is closed once its contenders have been fixed.
CREATE TABLE season_titles (
    server INTEGER NOT NULL REFERENCES servers,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    is_closed INTEGER NOT NULL,
    PRIMARY KEY (server, season, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_titles_open ON season_titles (season) WHERE NOT is_closed;

-- Who is in line for each title that is not yet settled. `member` is NULL once they are erased.
CREATE TABLE season_contenders (
    server INTEGER NOT NULL REFERENCES servers,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    member INTEGER REFERENCES members
) STRICT;
CREATE INDEX season_contenders_by_title ON season_contenders (server, season, game, place);

-- The seasons that have ended keep their winners, unless their games are still being counted.
INSERT INTO season_titles
SELECT server, season, game,
    season < strftime('%Y') * 4 + (strftime('%m') - 1) / 3
    AND NOT EXISTS (SELECT 1 FROM season_backlog)
FROM (
    SELECT server, season, game FROM season_standings
    UNION SELECT server, season, game FROM season_leaders
);
DELETE FROM season_leaders
WHERE (server, season, game) IN (SELECT server, season, game FROM season_titles WHERE NOT is_closed);
ALTER TABLE season_leaders RENAME TO season_winners;
DROP TABLE old_standings;
DROP TABLE season_standings;

-- The stretches of Unix time in which the bot was online. It stored each puzzle a day ahead, so
-- the newest tells when it was last running.
CREATE TABLE uptime (
    since REAL PRIMARY KEY,
    until REAL NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO uptime SELECT 0, day * 86400 FROM puzzles ORDER BY day DESC LIMIT 1;

-- Whether the answer was given in a server. An older one may have been, if a server that knows the
-- person still had the bot on that day.
ALTER TABLE puzzle_answers ADD COLUMN in_server INTEGER NOT NULL DEFAULT 0;
UPDATE puzzle_answers SET in_server = EXISTS (
    SELECT 1 FROM members JOIN servers ON servers.id = server
    WHERE person = puzzle_answers.person AND ifnull(removed_at >= day * 86400, 1)
);

PRAGMA user_version = 7;
COMMIT;
