from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    name: str
    measured: str
    target: str
    met: bool

    def __str__(self) -> str:
        return f"{'met   ' if self.met else 'MISSED'} {self.name}: {self.measured} (target: {self.target})"


def quicker(name: str, ours: float, peer: float, unit: str, times: float) -> Result:
    measured = f"{ours:.3g} {unit} against {peer:.3g} {unit}, {peer / ours:.1f} times less"
    return Result(name, measured, f"{times} times less", peer >= times * ours)
