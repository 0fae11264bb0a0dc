-- Follows 001. A game's own options move into `setup.options`, where shared code needs no name for
-- them. Servers get defaults for such options, and people choose how they are told of their turn.

BEGIN IMMEDIATE;

UPDATE tables
SET snapshot = json_set(
    snapshot, '$.setup.options.odds', json(json_type(snapshot, '$.setup.odds'))
)
WHERE iif(json_valid(snapshot), json_type(snapshot, '$.setup.odds') IN ('true', 'false'), 0);

UPDATE tables
SET snapshot = json_set(json_remove(snapshot, '$.odds', '$.setup.odds'), '$.version', 2)
WHERE iif(json_valid(snapshot), json_extract(snapshot, '$.version') = 1, 0);

UPDATE results
SET setup = json_remove(
    iif(
        json_type(setup, '$.odds') IN ('true', 'false'),
        json_set(setup, '$.options.odds', json(json_type(setup, '$.odds'))),
        setup
    ),
    '$.odds'
)
WHERE json_valid(setup);

-- JSON: for each game, the value of each option that the server has set.
ALTER TABLE servers ADD COLUMN options TEXT NOT NULL DEFAULT '{}';

ALTER TABLE people ADD COLUMN alerts TEXT NOT NULL DEFAULT 'mention';

PRAGMA user_version = 2;
COMMIT;
