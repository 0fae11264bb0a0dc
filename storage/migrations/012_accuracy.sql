-- Follows 011. Accuracy is now measured against random play, and not against the worst moves. Every
-- game is judged again, so that no trend mixes the two scales.

BEGIN IMMEDIATE;

UPDATE accuracies SET judged = 0, accuracy = NULL;

PRAGMA user_version = 12;
COMMIT;
