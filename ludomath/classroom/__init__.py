"""What pupils hand in."""

from ludomath.classroom.arithmetic import read_number

__all__ = ["read_number"]
