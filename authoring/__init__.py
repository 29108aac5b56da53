"""Spinsheet. What is exported here is promised for good; every submodule is private."""

from authoring.api import build, check, load, solve_chance
from authoring.files.problem import Problem, SpinsheetError
from authoring.game.game import Game
from authoring.game.puzzle_set import PuzzleSet
from authoring.puzzle.puzzle import Puzzle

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
