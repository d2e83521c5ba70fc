"""The names under which things in `core` were released, and where they are now. Our own code uses only the new ones."""

from collections.abc import Sequence
from functools import reduce
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

# A module stands for all of its names that have no line of their own. After a colon comes a name in the module, or an
# attribute of one of its classes.
ALIASES = {
    "core.clock": "core.dealer.clock",
    "core.command": "core.commands.command",
    "core.deal": "core.commands.server_draft",
    "core.deal:Deal": "core.commands.server_draft:ServerDraft",
    "core.dealer": "core.dealer.dealer",
    "core.errands": "core.dealer.tasks",
    "core.errands:Errands": "core.dealer.tasks:BackgroundTasks",
    "core.facts": "core.commands.facts",
    "core.history": "core.table.history",
    "core.hundred_man": "core.commands.hundred_man",
    "core.people": "core.table.people",
    "core.privacy": "core.commands.privacy",
    "core.reign": "core.stats.reign",
    "core.review": "core.opponents.review",
    "core.review:Verdict": "core.opponents.review:JudgedMove",
    "core.room": "core.dealer.store",
    "core.room:Room": "core.dealer.store:LoadedServer",
    "core.server": "core.table.server",
    **{f"core.aapje.actions:{name}": f"core.moves:{name}" for name in ("Join", "Away", "Back", "Title")},
    "core.aapje.game:AAPJE": "core.aapje.kind:AAPJE",
    "core.aapje.pace:PRESETS": "core.aapje.presets:SIP_PRESETS",
    "core.opponents.driver:Moment": "core.opponents.driver:ComputerTurn",
    "core.opponents.match:Score": "core.opponents.match:WinRate",
    "core.perudo.bid:HandOver": "core.moves:HandOver",
    "core.perudo.game:PERUDO": "core.perudo.kind:PERUDO",
    "core.perudo.game:finishing_order": "core.perudo.view:finishing_order",
    "core.records.replay:Moment": "core.records.replay:ReplayStep",
    "core.stats.awards": "core.stats.evening",
    "core.stats.awards:COMEBACK_ROUNDS": "core.perudo.stats:COMEBACK_ROUNDS",
    "core.stats.bluff": "core.perudo.bluff",
    "core.stats.board:Board": "core.stats.board:BoardPage",
    "core.stats.evening:Race": "core.perudo.stats:Race",
    "core.stats.evening:Reign": "core.stats.evening:ReignSpan",
    "core.stats.fairness:Verdict": "core.stats.fairness:Finding",
    "core.stats.seasons": "core.commands.seasons",
    "core.stats.tally:Score": "core.stats.tally:Counts",
    "core.stats.tally:round_placings": "core.aapje.stats:round_placings",
    "core.table.clock": "core.commands.timers",
    "core.table.clock:wound": "core.commands.timers:with_full_turn",
    **{
        f"core.table.{name}": f"core.commands.{name}"
        for name in ("hosting", "lobby", "moves", "presence", "seating", "settings", "settle")
    },
    **{
        f"core.table.hosting:{name}": f"core.commands.votes:{name}"
        for name in ("VOTE_LASTS", "End", "count_votes")
    },
    "core.table.sitting": "core.commands.table_draft",
    "core.table.sitting:Sitting": "core.commands.table_draft:TableDraft",
    "core.commands.server_draft:ServerDraft.all_sittings": "all_tables",
    "core.commands.server_draft:ServerDraft.sitting": "table",
    "core.commands.server_draft:ServerDraft.sittings": "drafts",
    "core.commands.table_draft:TableDraft.deal": "parent",
    **{
        f"core.commands.table_draft:TableDraft.{name}": f"viewer.{name}"
        for name in ("presses_for", "require_host", "require_player")
    },
    "core.dealer.dealer:Dealer.errands": "tasks",
    "core.dealer.tasks:BackgroundTasks.see_through": "run_to_end",
    **{
        f"core.stats.evening:Evening.{name}": f"games.{game}.{name}"
        for game, names in {
            "perudo": ("races", "wins", "boldest_bluff", "right_dudos", "right_exacts"),
            "aapje": ("rounds", "survived", "played", "aapjes", "thirty_ones"),
        }.items()
        for name in names
    },
}
_MODULES = {released.partition(":")[0] for released in ALIASES}


class AliasFinder:
    """Adds the aliases as each module is imported, so that importing one part of `core` does not load all of it."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType | None:
        return super().get_code(fullname) if self.path else compile("", fullname, "exec")

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = lambda name: _released(module.__name__, name)
        for released, path in ALIASES.items():
            if released.startswith(f"{module.__name__}:") and "." in (member := released.partition(":")[2]):
                owner, attribute = member.split(".")
                setattr(getattr(module, owner), attribute, _forwarded(path))


def _released(module: str, name: str) -> Any:
    home, _, renamed = ALIASES.get(f"{module}:{name}", ALIASES.get(module, "")).partition(":")
    if not home or name.startswith("__"):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return getattr(import_module(home), renamed or name)


def _forwarded(path: str) -> property:
    *steps, name = path.split(".")

    def owner(start: Any) -> Any:
        return reduce(lambda at, step: at[step] if isinstance(at, dict) else getattr(at, step), steps, start)

    return property(
        lambda self: getattr(owner(self), name), lambda self, new: setattr(owner(self), name, new)
    )
