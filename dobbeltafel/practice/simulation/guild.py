"""The made-up server: friends in a voice channel, and a text channel for a second table."""

from collections.abc import Callable
from dataclasses import dataclass, field

from discord import ChannelType
from simcord.backend.models import Guild

from dobbeltafel.practice.simulation import portraits
from dobbeltafel.practice.simulation.simulator import Simulator

# Ids follow from the order in which things are made, and the practice database holds those ids.
FRIENDS = {
    "Ann": "#f4a259",
    "Bo": "#6cc3f0",
    "Cy": "#f08bb4",
    "Daan": "#8fd694",
    "Eva": "#b9a2f5",
    "Fons": "#f2d65c",
    "Gijs": "#ef7f6b",
    "Hanne": "#6fd9cf",
    "Ilse": "#c7d96b",
    "Jef": "#8fa6f5",
    "Katrien": "#e0a3e8",
    "Lowie": "#d1b08a",
}
USUAL_SIZE = 6


@dataclass(frozen=True, slots=True)
class MadeUpServer:
    simulator: Simulator
    guild: Guild
    seats: tuple[int, ...]
    voice_channel: int
    sound_listeners: set[Callable[[bytes], None]] = field(default_factory=set)

    def name_of(self, user: int) -> str:
        return self.simulator.get_user(user).name

    def in_voice(self, user: int) -> bool:
        return user in self.guild.voice_states

    def set_in_voice(self, user: int, present: bool) -> None:
        self.simulator.set_voice_state(self.guild.id, user, self.voice_channel if present else None)
        self.simulator.changed()


def make_up_server(size: int = USUAL_SIZE) -> MadeUpServer:
    """The first friend owns the server, and so is its admin. No id depends on the size."""
    if not 1 <= size <= len(FRIENDS):
        raise ValueError(f"A made-up server has 1 to {len(FRIENDS)} members, not {size}.")
    names = list(FRIENDS)
    simulator = Simulator()
    simulator.bot_user.name = "Dobbeltafel"
    simulator.avatars[simulator.bot_user.id] = portraits.die()
    seats = [simulator.make_user(name, avatar="portrait").id for name in names[:USUAL_SIZE]]
    guild = simulator.create_guild("Dobbeltafel", owner_id=seats[0])
    voice = simulator.create_channel(guild.id, "Café", type=ChannelType.voice.value)
    simulator.create_channel(guild.id, "chat")
    simulator.create_role(guild.id, "100 man", color=0xF2C14E)
    seats += [simulator.make_user(name, avatar="portrait").id for name in names[USUAL_SIZE:]]
    server = MadeUpServer(simulator, guild, tuple(seats[:size]), voice.id)
    for look, (seat, colour) in enumerate(zip(server.seats, FRIENDS.values(), strict=False)):
        simulator.avatars[seat] = portraits.face(colour, look)
        simulator.add_member(guild.id, seat)
        server.set_in_voice(seat, True)
    return server
