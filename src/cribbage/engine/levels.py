"""How well Quincy plays."""

from enum import StrEnum


class Level(StrEnum):
    easy = "easy"
    medium = "medium"
    hard = "hard"
    master = "master"
