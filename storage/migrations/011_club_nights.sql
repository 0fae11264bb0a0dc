-- Follows 010.

BEGIN IMMEDIATE;

PRAGMA user_version = 11;
COMMIT;
