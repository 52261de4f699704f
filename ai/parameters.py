"""A *parameter* is a number with a name, which a slider, the command line or an optimiser can change.

parameters:
  range: {value: 17, from: 5, to: 30}
  caution: 0.6
"""

from collections.abc import Mapping
from keyword import iskeyword
from typing import Any, NamedTuple

from pydantic import Field, model_validator

from ai.arrays import Json
from ai.messages import N_
from ai.schema import DECIMAL_COMMA, DefinitionError, Schema, inside, keyword, parse

MAX_PARAMETERS = 200
LARGEST = 1e15


class ParameterDefinition(Schema):
    value: float = Field(ge=-LARGEST, le=LARGEST)
    low: float | None = Field(None, alias="from", ge=-LARGEST, description="The least that it may be.")
    high: float | None = Field(None, alias="to", le=LARGEST, description="The most that it may be.")
    step: float | None = Field(None, ge=1e-9, description="It changes by this much. Use 1 for whole numbers.")

    @model_validator(mode="after")
    def _check_limits(self) -> "ParameterDefinition":
        if self.low is not None and self.high is not None and self.low >= self.high:
            raise DefinitionError("`from` must be less than `to`", ("from",))
        if self.low is not None and self.value < self.low:
            raise DefinitionError(
                N_("{value:g} is below its `from`, {low:g}", value=self.value, low=self.low)
            )
        if self.high is not None and self.value > self.high:
            raise DefinitionError(
                N_("{value:g} is above its `to`, {high:g}", value=self.value, high=self.high)
            )
        return self


class Parameter(NamedTuple):
    """`low` and `high` are the range for a slider or a search."""

    value: float
    low: float
    high: float
    step: float | None = None

    @classmethod
    def around(cls, value: float) -> "Parameter":
        """Chooses a range for a bare number. One below 1 may be a chance or a share, so it stays below 1."""
        far = min(2 * abs(value), 1) if abs(value) < 1 else 2 * abs(value)
        return cls(value, 0, far) if value > 0 else cls(value, -far, 0) if value else cls(0, -1, 1)

    def rounded(self, value: float) -> float:
        """Returns the nearest value in the range that is on a step, or else short enough to write in a file."""
        if self.step:
            steps = round((min(max(value, self.low), self.high) - self.value) / self.step)
            steps += (self.value + steps * self.step < self.low - 1e-9) - (
                self.value + steps * self.step > self.high + 1e-9
            )
            return round(self.value + steps * self.step, 9)
        exponent = int(f"{self.high - self.low:e}".partition("e")[2])
        return min(max(round(float(value), 2 - exponent), self.low), self.high) + 0.0  # never -0.0


def read_parameters(written: Any) -> dict[str, Parameter]:
    """Checks a table of parameters. It raises a DefinitionError for a mistake."""
    if written is None:
        return {}
    if not isinstance(written, dict):
        raise DefinitionError("parameters are names with numbers, such as `range: 17`")
    if len(written) > MAX_PARAMETERS:
        raise DefinitionError("a brain may have at most {limit} parameters", limit=MAX_PARAMETERS)
    parameters = {}
    for key, entry in written.items():
        with inside(key):
            name = _checked_name(key)
            parameters[name] = _read_one(entry)
    return parameters


def described(parameters: Mapping[str, Parameter]) -> Json:
    """Describes parameters in plain data, with the keys of a file."""
    keys = ("value", "from", "to", "step")
    return {name: dict(zip(keys, parameter, strict=True)) for name, parameter in parameters.items()}


def values_of(parameters: Mapping[str, Parameter]) -> dict[str, float]:
    return {name: parameter.value for name, parameter in parameters.items()}


def number_text(value: float) -> str:
    """Writes a number as briefly as it can be read back exactly."""
    return repr(float(value) + 0.0).removesuffix(".0")


def _checked_name(key: Any) -> str:
    name = str(keyword(key))
    if name.isdigit():  # in {caution: 0,6} YAML sees a second key, "6"
        raise DefinitionError(DECIMAL_COMMA)
    if not name.isidentifier() or iskeyword(name) or name in ("true", "false", "team"):
        raise DefinitionError("{name!r} cannot name a parameter: use letters, digits and _", name=name[:40])
    return name


def _read_one(entry: Any) -> Parameter:
    written = parse(ParameterDefinition, entry if isinstance(entry, dict) else {"value": entry})
    usual = Parameter.around(written.value)
    low = usual.low if written.low is None else written.low
    high = usual.high if written.high is None else written.high
    if low >= high:  # such as a value of 0 with only `to: 0`
        low, high = (low - 1, high) if written.low is None else (low, high + 1)
    return Parameter(written.value, low, high, written.step)
