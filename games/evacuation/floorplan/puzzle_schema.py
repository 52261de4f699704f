"""The `puzzle` of a map: the tools on offer, the budget and the target, and a *plan* that spends the budget."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from ai.messages import N_
from ai.schema import DefinitionError, Schema, inside, keyword, unknown
from games.evacuation.floorplan.shape_schema import Exit, Name, Point, Polygon, has_area
from games.evacuation.rules import Seconds

MAX_FITTINGS = 64
SIGN, WARDEN, PILLAR, DOOR, WIDEN, DELAY = "sign", "warden", "pillar", "door", "widen", "delay"
GUIDES = (SIGN, WARDEN)  # each shows the way to one exit
ON_SITES = (DOOR, WIDEN, DELAY)  # these go only where the puzzle offers them, and the others go anywhere

Tool = Annotated[Literal["sign", "warden", "pillar", "door", "widen", "delay"], BeforeValidator(keyword)]
Price = Annotated[int, Field(ge=0, le=1000)]
Text = Annotated[str, Field(max_length=400)]


class Site(Schema):
    """A door opens up its `area`, and may bring an exit or replace the one of that name.

    In the area of a delay, the alarm rings `seconds` later.
    """

    name: Name
    tool: Annotated[Literal["door", "widen", "delay"], BeforeValidator(keyword)]
    area: Polygon
    exit: Exit | None = None
    seconds: Seconds = 0

    @model_validator(mode="after")
    def _suits_its_tool(self) -> "Site":
        if not has_area(self.area) or (self.exit and not has_area(self.exit.area)):
            raise ValueError(N_("this site has a polygon with no area"))
        if (self.tool == DELAY) != bool(self.seconds) or (self.tool == DELAY and self.exit):
            raise ValueError(N_("only a `delay` has `seconds`, and it has no `exit`"))
        return self


class Fitting(Schema):
    """One use of a tool."""

    tool: Tool
    site: Name | None = None
    at: Point | None = None
    exit: Name | None = None

    @model_validator(mode="after")
    def _suits_its_tool(self) -> "Fitting":
        needed = ["site"] if self.tool in ON_SITES else ["at", "exit"] if self.tool in GUIDES else ["at"]
        if needed != [key for key in ("site", "at", "exit") if getattr(self, key) is not None]:
            keys = ", ".join(f"`{key}`" for key in needed)
            raise ValueError(N_("`{tool}` takes exactly these keys: {keys}", tool=self.tool, keys=keys))
        return self


Plan = Annotated[tuple[Fitting, ...], Field(max_length=MAX_FITTINGS)]


class Par(Schema):
    """A plan that meets the target earns a further medal for each of these that it does not exceed."""

    cost: Price
    seconds: Seconds


class Puzzle(Schema):
    idea: Text = ""  # a few words on what it teaches
    about: Text = ""  # what the player is told
    hint: Text = ""
    moral: Text = ""  # what the solved puzzle shows about crowds
    budget: Price
    prices: dict[Tool, Price]
    sites: tuple[Site, ...] = Field((), max_length=MAX_FITTINGS)
    most_hurt: int | None = Field(None, ge=0)  # the target is the map's deadline, and these two
    most_density: float | None = Field(None, gt=0)
    par: Par | None = None
    solutions: tuple[Plan, ...] = Field((), max_length=8)  # the author's own
    plan: Plan = ()

    def site(self, name: str | None) -> Site:
        return next(site for site in self.sites if site.name == name)

    def cost(self, plan: Sequence[Fitting]) -> int:
        return sum(self.prices[fitting.tool] for fitting in plan)

    def exits_with(self, plan: Sequence[Fitting], exits: Sequence[Exit]) -> tuple[Exit, ...]:
        """Returns the map's `exits` as the plan's doors leave them."""
        built = [way for fitting in plan if fitting.site and (way := self.site(fitting.site).exit)]
        by_name = {way.name or object(): way for way in (*exits, *built)}
        return tuple(by_name.values())

    def check(self, exits: Sequence[Exit]) -> None:
        names = [site.name for site in self.sites]
        for number, name in enumerate(names):
            if name in names[:number]:
                raise DefinitionError("two sites are called {name!r}", ("sites", number), name=name)
        for number, solution in enumerate(self.solutions):
            with inside("solutions", number):
                self._check_plan(solution, exits)
        with inside("plan"):
            self._check_plan(self.plan, exits)

    def _check_plan(self, plan: Sequence[Fitting], exits: Sequence[Exit]) -> None:
        for number, fitting in enumerate(plan):
            sites = [site.name for site in self.sites if site.tool == fitting.tool]
            if fitting.tool not in self.prices:
                raise DefinitionError("`{tool}` has no price in this puzzle", (number,), tool=fitting.tool)
            if fitting.site is not None and fitting.site not in sites:
                raise DefinitionError(unknown(N_("site"), fitting.site, sites), (number, "site"))
            if fitting in plan[:number]:
                raise DefinitionError("this is in the plan twice", (number,))
        names = [way.name for way in self.exits_with(plan, exits) if way.name]
        for number, fitting in enumerate(plan):
            if fitting.exit is not None and fitting.exit not in names:
                raise DefinitionError(unknown(N_("exit"), fitting.exit, names), (number, "exit"))
        if (cost := self.cost(plan)) > self.budget:
            raise DefinitionError(
                "this costs {cost}, and the budget is {budget}", cost=cost, budget=self.budget
            )
