from dataclasses import dataclass


@dataclass
class Result:
    name: str
    value: float
    unit: str
    limit: float | None = None
    """None for a figure that has no target."""
    detail: str = ""

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value >= self.limit

    def __str__(self) -> str:
        target = "" if self.limit is None else f"under {self.limit:g}"
        verdict = "" if self.limit is None else "MISSED" if self.missed else "met"
        figure = f"{self.value:7.2f} {self.unit:<6}"
        return f"{self.name:<34}{figure}{target:<11}{verdict:<8}{self.detail}".rstrip()
