"""A platform that is not Discord: one room, in which everyone may play."""

from core.table.actor import Actor

GUILD, CHANNEL = 1, 2
ANN = Actor(3, "Ann")


class Room:
    application, is_party = 0, False

    def is_reachable(self, guild):
        return True

    async def member(self, guild, channel, user):
        return ANN, True

    async def participant(self, code, instance):
        return None

    def avatar_key(self, user):
        return None

    async def avatar(self, user):
        return None

    def sounds_in_voice(self, view):
        return False

    def watchers_changed(self, channel):
        """No chat has to follow."""
