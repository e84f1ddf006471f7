"""What pupils hand in."""

from ludomath.classroom.rolls import read_rolls
from ludomath.classroom.work import Work
from ludomath.words.arithmetic import read_number

__all__ = ["Work", "read_number", "read_rolls"]
