-- Follows 009. Keeps which games each person has played, and which lobbies call them. From here
-- on, the games played in DMs are stored under a server whose `guild` is 0.

BEGIN IMMEDIATE;

-- Both hold the names of games, with spaces between.
ALTER TABLE people ADD COLUMN played TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN called_for TEXT NOT NULL DEFAULT '';

UPDATE people SET played = ifnull((
    SELECT replace(group_concat(DISTINCT game), ',', ' ')
    FROM members JOIN standings ON (standings.server, member) = (members.server, members.id)
    WHERE members.person = people.person
), '');

PRAGMA user_version = 10;
COMMIT;
