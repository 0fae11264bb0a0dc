-- Follows 008. Each server and table has a clock of its own, and a tournament's table has a time
-- limit.

BEGIN IMMEDIATE;

-- An outage that was under way becomes the seconds by which its server's clock is behind.
INSERT INTO meta
SELECT 'lags', json_group_array(
    json_array(json_extract(each.value, '$[0]'), clock.value - json_extract(each.value, '$[1]'))
)
FROM meta outages, meta clock, json_each(outages.value) each
WHERE outages.key = 'outages' AND clock.key = 'clock' GROUP BY clock.key;
DELETE FROM meta WHERE key = 'outages';

-- Tables that a round is waiting for get their whole limit from now on.
UPDATE tables
SET snapshot = json_set(
    snapshot,
    '$.due_by',
    json_extract(snapshot, '$.since') + CASE json_extract(snapshot, '$.setup.clock')
        WHEN 30 THEN 2700 WHEN 90 THEN 3600 WHEN 300 THEN 5400 ELSE 2592000
    END
)
WHERE json_valid(snapshot) AND id IN (
    SELECT node.value FROM tournaments, json_tree(iif(json_valid(snapshot), snapshot, '{}')) node
    WHERE node.key = 'table' AND NOT aside
);

PRAGMA user_version = 9;
COMMIT;
