-- Follows 009.

BEGIN IMMEDIATE;

PRAGMA user_version = 10;
COMMIT;
