-- Follows 007. Keeps the channel of each person's DMs, since Discord may quarantine a bot that
-- opens many.

BEGIN IMMEDIATE;

ALTER TABLE people ADD COLUMN dm_channel INTEGER;

PRAGMA user_version = 8;
COMMIT;
