"""The rules. Pure: no Discord, SQL, files, clock or words for players."""
