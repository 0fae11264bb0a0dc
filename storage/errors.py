"""What can go wrong with the database. Each message is written for the host."""


class StoreError(Exception):
    """The database could not do what was asked."""


class CannotOpen(StoreError):
    """The path cannot be used, or what is there is not a Paddock database."""


class NewerVersion(StoreError):
    """A newer Paddock wrote the database. It is left untouched."""


class InUse(StoreError):
    """Another bot is running on the database."""


class WriteFailed(StoreError):
    """A write was refused, and changed nothing."""


class DiskFull(WriteFailed):
    """The disk has no room, or would not take the write."""


class Locked(WriteFailed):
    """Another program is writing to the database."""


class Replaced(WriteFailed):
    """Another file has taken the database's place while the bot was running."""
