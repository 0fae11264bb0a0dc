"""A server: its people and its roles."""

from dataclasses import dataclass, field

from .payloads import APP, OWNER, member, role, snowflake
from .permissions import ADMIN, MEMBER, ORDINARY


@dataclass
class Guild:
    """Every user is a member until they leave."""

    id: str
    name: str
    locale: str = "en-US"
    has_bot: bool = True
    available: bool = True
    uploads_limited: bool = False
    nicks: dict = field(default_factory=dict)
    left: set = field(default_factory=set)
    timed_out: dict = field(default_factory=dict)
    people_role: str = field(default_factory=snowflake)
    admin_role: str = field(default_factory=snowflake)

    def member(self, who, permissions=MEMBER, admin=False):
        roles = [] if who["id"] == APP else [self.people_role]
        if admin:
            roles.append(self.admin_role)
        time_out = {"communication_disabled_until": self.timed_out.get(who["id"])}
        return member(who, permissions, self.nicks.get(who["id"]), roles) | time_out

    def everyone_role(self, denied):
        """The bot's only role. People have their own, so they keep what this one loses."""
        return role(self.id, "@everyone", ORDINARY & ~denied, 0)

    def payload(self, me, denied):
        return {
            "id": self.id,
            "name": self.name,
            "owner_id": OWNER,
            "member_count": 9,
            "preferred_locale": self.locale,
            "members": [self.member(me)],
            "emojis": [],
            "features": [],
            "roles": [
                self.everyone_role(denied),
                role(self.people_role, "People", MEMBER, 1),
                role(self.admin_role, "Admins", ADMIN, 2),
            ],
        }
