"""Spinsheet. What is exported here is promised for good; every submodule is private."""

# The names load when they are first used, since every command starts by importing this file.
# Even `typing` is too slow to load before the command can catch Ctrl-C.
TYPE_CHECKING = False

__all__ = [
    "Game",
    "Problem",
    "Puzzle",
    "PuzzleSet",
    "SpinsheetError",
    "build",
    "check",
    "load",
    "solve_chance",
]

if TYPE_CHECKING:
    from authoring.api import build, check, load, solve_chance
    from authoring.play.game import Game
    from authoring.problems.problem import Problem, SpinsheetError
    from authoring.puzzle.puzzle import Puzzle
    from authoring.sets.puzzle_set import PuzzleSet
else:
    _HOMES = {
        "Game": "play.game",
        "Problem": "problems.problem",
        "SpinsheetError": "problems.problem",
        "Puzzle": "puzzle.puzzle",
        "PuzzleSet": "sets.puzzle_set",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        home = import_module(f"{__name__}.{_HOMES.get(name, 'api')}")
        return globals().setdefault(name, getattr(home, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
