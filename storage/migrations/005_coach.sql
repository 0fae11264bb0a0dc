-- Follows 004. Keeps how accurately each person played each game, the daily puzzles, and how
-- people have done at them.

BEGIN IMMEDIATE;

-- A row is added as a game ends, and judged later. A judged game in which the person had no real
-- choice has no accuracy.
CREATE TABLE accuracies (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL REFERENCES members,
    game TEXT NOT NULL,
    finished_at REAL NOT NULL,
    result INTEGER NOT NULL REFERENCES results,
    judged INTEGER NOT NULL DEFAULT 0,
    accuracy REAL,
    PRIMARY KEY (server, member, game, finished_at, result)
) STRICT, WITHOUT ROWID;
CREATE INDEX accuracies_to_judge ON accuracies (finished_at) WHERE NOT judged;

-- A day counts from 1 January 1970, in UTC.
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL -- JSON
) STRICT;

-- Each person's latest answer, wherever they gave it.
CREATE TABLE puzzle_answers (
    person INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    move TEXT NOT NULL,
    streak INTEGER NOT NULL, -- 0 after a wrong answer
    best_streak INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 5;
COMMIT;
