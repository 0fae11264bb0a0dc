-- Follows 010. A server has a time zone and a club channel, a tournament has a name and may belong
-- to a league, and a person has an answer for each of the last few puzzles.

BEGIN IMMEDIATE;

ALTER TABLE servers ADD COLUMN timezone TEXT;

-- What its organiser called it.
ALTER TABLE tournament_results ADD COLUMN heading TEXT NOT NULL DEFAULT '';
-- The id of the first night of a weekly tournament.
ALTER TABLE tournament_results ADD COLUMN league INTEGER;
CREATE INDEX tournaments_by_league ON tournament_results (league, finished_at) WHERE league NOT NULL;
ALTER TABLE tournament_places ADD COLUMN withdrew INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_places ADD COLUMN in_final INTEGER NOT NULL DEFAULT 0;

CREATE TABLE club_channels (
    guild INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    person INTEGER, -- who named it, or NULL once they are erased
    language TEXT NOT NULL,
    named_at REAL NOT NULL
) STRICT;

-- The latest post on each topic, such as a day's puzzle. `posts` is kept until it is done.
CREATE TABLE club_posts (
    guild INTEGER NOT NULL,
    topic TEXT NOT NULL,
    number INTEGER NOT NULL,
    is_done INTEGER NOT NULL,
    posts TEXT,
    PRIMARY KEY (guild, topic)
) STRICT, WITHOUT ROWID;

-- Servers are on different dates at one moment, so the latest answer is no longer enough.
ALTER TABLE puzzle_answers RENAME TO old_puzzle_answers;
CREATE TABLE puzzle_answers (
    person INTEGER NOT NULL,
    day INTEGER NOT NULL,
    move TEXT NOT NULL,
    streak INTEGER NOT NULL, -- 0 after a wrong answer
    best_streak INTEGER NOT NULL,
    in_server INTEGER NOT NULL DEFAULT 0,
    is_shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, day)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzle_answers
SELECT person, day, move, streak, best_streak, in_server, 0 FROM old_puzzle_answers;
DROP TABLE old_puzzle_answers;

-- The days whose puzzle any of a server's members answered.
CREATE TABLE puzzle_days (
    server INTEGER NOT NULL REFERENCES servers,
    day INTEGER NOT NULL,
    is_solved INTEGER NOT NULL,
    PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzle_days
SELECT server, day, max(streak > 0) FROM puzzle_answers JOIN members USING (person)
WHERE server IN (SELECT id FROM servers) GROUP BY server, day;

PRAGMA user_version = 11;
COMMIT;
