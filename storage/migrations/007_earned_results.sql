-- Follows 006.

BEGIN IMMEDIATE;

PRAGMA user_version = 7;
COMMIT;
