"""Turns the missions into matches, and their results into medals."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ai.messages import N_, joined
from games.engine.campaign import Campaign, Mission
from games.engine.files import folders, shown_names
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.session.requests import build_setup, load_rules
from games.engine.setup import HUMAN, BrainFile, Request, Setup
from games.engine.storage.user_data import Profile
from games.engine.world import Outcome
from games.tanks.campaign.definition import MissionDefinition, load_missions

PLAYER = 0  # the agent, and the team, of whoever plays a mission
WIN, OWN_BRAIN = "win", "own_brain"
GOALS = {
    "damage_taken": N_("Win, and lose at most {share:.0%} of your health"),
    "seconds": N_("Win within {most} seconds"),
    "shots": N_("Win with at most {most} shots"),
}
# Release 1.0.0 had a ladder of these opponents. Each one that was beaten counts as the mission in its place.
LADDER = ("idle", "random", "classic", "clone", "orbiter", "rookie", "fsm", "bt", "veteran", "neural")


class TankCampaign(Campaign):
    @functools.cached_property
    def missions(self) -> Sequence[Mission]:
        return [_mission(self.game, number, *each) for number, each in enumerate(load_missions().items(), 1)]

    def next_match(self, profile: Profile, request: Request) -> Request:
        if request.brains:
            return request
        if request.map or request.rules:  # a mission has its own, so this is a plain duel
            return replace(request, brains=(HUMAN, folders.builtin(self.game.lineups.first_opponent)))
        return replace(self.next_mission(profile).request, seed=request.seed)

    def medals(self, profile: Profile) -> dict[str, list[str]]:
        beaten = profile.load(self.game.name, dict[str, list[str]]).get("beaten", [])
        pairs = zip(LADDER, self.missions, strict=False)
        return {mission.name: [WIN] for rung, mission in pairs if rung in beaten} | super().medals(profile)

    def mission_of(self, setup: Setup) -> Mission | None:
        mission = next((each for each in self.missions if each.name == setup.map.name), None)
        is_unchanged = mission and _terms(setup) == _terms(build_setup(self.game, mission.request))
        return mission if is_unchanged else None

    def earned(self, mission: Mission, replay: Replay) -> set[str]:
        rival_was_changed = any(swap.number != replay.setup.agents[PLAYER].brain for swap in replay.swaps)
        return set() if rival_was_changed else judge(mission, replay.setup, replay.outcomes)

    def may_keep_medals(self, setup: Setup) -> bool:
        return not is_shipped(setup.brain_of(PLAYER))

    def attempts(self, setup: Setup, outcomes: Iterable[Outcome]) -> Iterator[list[Outcome]]:
        """Cuts a run of rounds into the matches that a window would make of them."""
        rounds: list[Outcome] = []
        for outcome in outcomes:
            rounds.append(outcome)
            if self.game.presentation.is_over(setup.rules, _wins(rounds), len(rounds)):
                yield rounds
                rounds = []


def judge(mission: Mission, setup: Setup, rounds: Sequence[Outcome]) -> set[str]:
    """Names the medals that one attempt earns."""
    wins, losses = _wins(rounds)
    if wins <= losses:
        return set()
    figures = [{**outcome.stats, **outcome.agent_stats[PLAYER]} for outcome in rounds]
    limits = load_missions()[mission.name].medals
    met = {stat for stat, most in limits.items() if round(sum(each[stat] or 0 for each in figures)) <= most}
    brain = setup.brain_of(PLAYER)
    return {WIN, *met} if brain.is_person or is_shipped(brain) else {WIN, OWN_BRAIN, *met}


def _wins(rounds: Sequence[Outcome]) -> list[int]:
    return [sum(outcome.winner == team for outcome in rounds) for team in range(2)]


def _terms(setup: Setup) -> tuple[object, ...]:
    """Everything that a mission fixes: all but the seed and the player's brain."""
    rivals = [setup.brain_of(agent).source for agent in range(PLAYER + 1, len(setup.agents))]
    return setup.map, setup.rules, rivals, [agent.team for agent in setup.agents]


def is_shipped(brain: BrainFile) -> bool:
    files = folders.shipped("tanks", "brains") | folders.unlisted("tanks", "brains")
    return any(brain.source == path.read_bytes() for path in files.values())


@functools.cache
def _full_health(game: Game, preset: str) -> float:
    return float(load_rules(game, preset)["health"])


def _mission(game: Game, number: int, name: str, written: MissionDefinition) -> Mission:
    title = joined(" + ", (shown_names.shipped_brain("tanks", rival) for rival in written.rivals))
    heading = N_("Mission {number}: {title}", number=number, title=title)
    request = Request(
        brains=(HUMAN, "+".join(folders.builtin(f"rivals/{rival}") for rival in written.rivals)),
        map=folders.builtin(f"missions/{name}"),
        rules=folders.builtin(f"missions/{written.rules}"),
        briefing=(heading, N_(written.about)),
    )
    health = _full_health(game, request.rules)
    goals: dict[str, str] = {
        stat: GOALS[stat].format(most=most, share=most / health) for stat, most in written.medals.items()
    }
    if written.medals.get("damage_taken") == 0:
        goals["damage_taken"] = N_("Win without taking damage")
    return Mission(
        name,
        title,
        subtitle=N_(written.idea),
        about=N_("“{line}” {about}", line=N_(written.says), about=N_(written.about)),
        request=request,
        medals={WIN: N_("Win"), **goals, OWN_BRAIN: N_("Win with a brain of your own")},
        hint=N_(written.hint),
        moral=N_(written.moral),
        answer=folders.builtin(f"answers/{name}"),
        inspected=PLAYER + 1,
    )
