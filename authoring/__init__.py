"""Spinsheet. What is exported here is promised for good; every submodule is private."""

from authoring.api import build, check, load, solve_chance
from authoring.play.game import Game
from authoring.problems.problem import Problem, SpinsheetError
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_set import PuzzleSet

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
