-- Follows 002. Keeps who gave up and in what order, which moves computers made for people, and
-- who is left off a leaderboard.

BEGIN IMMEDIATE;

-- A JSON list of indices into the steps.
ALTER TABLE results ADD COLUMN stand_ins TEXT NOT NULL DEFAULT '[]';
ALTER TABLE results ADD COLUMN played_out INTEGER NOT NULL DEFAULT 0;

ALTER TABLE seats ADD COLUMN stopped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;

-- Why a member is left off the leaderboard: 'gone' or 'moderator'. While it is set, their
-- `standings.rated_at` is NULL, which keeps them out of `standings_by_rating`.
ALTER TABLE members ADD COLUMN unlisted TEXT;

PRAGMA user_version = 3;
COMMIT;
