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
    """A write was refused, most often by a full disk, and changed nothing."""
