"""What the bot may do in a table's channel, as far as it knows."""

from collections.abc import Awaitable, Callable

from bot.discord.transport.errors import MissingPermission, Refused, UploadsLimited
from bot.discord.transport.uploads import UploadLimits
from bot.ui.notices import PICTURES


class ChannelAccess:
    def __init__(self, guild: int, uploads: UploadLimits) -> None:
        self.lacks: tuple[str, ...] = ()
        """The permissions that were last known to be missing."""
        self._guild = guild
        self._uploads = uploads

    @property
    def pictures(self) -> bool:
        return PICTURES not in self.lacks and self._uploads.allow(self._guild)

    async def with_or_without_pictures(self, show: Callable[[], Awaitable[None]]) -> None:
        """Calls `show` again if it may have been refused for a picture. It must read `pictures`."""
        try:
            await show()
        except UploadsLimited:
            self._uploads.note_refusal(self._guild)
            await show()
        except MissingPermission:
            if not self.pictures:
                raise
            # Discord does not say which permission is missing, so the only way to know is to try.
            lacks, self.lacks = self.lacks, (*self.lacks, PICTURES)
            try:
                await show()
            except Refused:
                self.lacks = lacks
                raise
