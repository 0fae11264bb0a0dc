-- Follows 011.

BEGIN IMMEDIATE;

PRAGMA user_version = 12;
COMMIT;
