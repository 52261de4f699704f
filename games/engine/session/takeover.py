"""Plays on from the middle of a replay, with a person or another brain in any seat.

The commands up to there are simulated again into a new recording. Brains that keep their seats run
meanwhile, and so regain the memory that they had. The others are swapped in with an empty memory.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import like_recorded
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.game import Game, compile_for_window
from games.engine.replay import Replay
from games.engine.session.series import RecordedSeries
from games.engine.setup import BrainFile, Setup
from games.engine.system.privacy import without_home_in_file

THEN = " › "  # between the names of those who have had one seat


def playable_copy(game: Game, recorded: BrainFile) -> BrainFile | None:
    """Makes a recorded brain ready to play. Code is run only from an identical file of the user's own."""
    kind = kind_of(recorded)
    namesakes = folders.meanings(game.name, "brains", recorded.name).values()
    for path in folders.named_files(game.name, "brains").values():
        if path in namesakes or (kind.is_code and formats.claimed_by(path) is kind.file_format):
            with suppress(InputError):
                if is_same(own := like_recorded(game, load_brain(game, str(path)), recorded), recorded):
                    return replace(own, name=recorded.name)
    return None if kind.is_code else recorded


def is_same(brain: BrainFile, other: BrainFile) -> bool:
    """A replay stores a brain's file without the home folder, so that difference does not count."""
    sources = {without_home_in_file(each.source) for each in (brain, other)}
    return brain.kind == other.kind and len(sources) == 1


def take_over(
    game: Game,
    replay: Replay,
    index: int,
    brains: Sequence[BrainFile],
    report: Callable[[float], None] = lambda share: None,
) -> RecordedSeries:
    """Rebuilds the match at frame `index`, with `brains[agent]` in each seat. The caller must close it."""
    then = replay.setup_at(index)
    stays = [is_same(brain, then.brain_of(agent)) for agent, brain in enumerate(brains)]
    brains = [replace(new, name=then.brain_of(i).name) if stays[i] else new for i, new in enumerate(brains)]
    setup = _regrouped(replay.setup, brains)
    setup = replace(
        setup, entrants=_entrants(replay, index, brains), briefing=(), profiles=(), taken_over=index
    )
    wanted = {agent.brain: brains[i] for i, agent in enumerate(setup.agents)}
    staying = {agent.brain for i, agent in enumerate(setup.agents) if stays[i]}

    def brain_to_run(number: int, recorded: BrainFile) -> BrainFile | None:
        if number in staying and is_same(wanted[number], recorded):
            # The recorded source has ~ in place of the home folder, so a path in it would not open.
            return replace(recorded, source=wanted[number].source, files=wanted[number].files)
        return None

    series = RecordedSeries.rebuilt(game, replay, setup, brain_to_run, index, report)
    try:
        if series.over:
            raise InputError("the match is over at this point; go back a little, and take over there")
        for number in sorted(wanted.keys() - staying):
            series.swap(number, wanted[number])
        compile_for_window(game, series.latest)
    except BaseException:
        series.discard()
        raise
    return series


def _regrouped(setup: Setup, brains: Sequence[BrainFile]) -> Setup:
    """A swap changes all the agents of one brain. So agents that now get different brains need separate entries."""
    pairs = [(agent.brain, brain) for agent, brain in zip(setup.agents, brains, strict=True)]
    leaders = [pairs.index(pair) for pair in pairs]  # for each agent, the first agent of its group
    firsts = sorted(set(leaders))
    agents = [replace(agent, brain=firsts.index(leaders[i])) for i, agent in enumerate(setup.agents)]
    return replace(setup, brains=tuple(map(setup.brain_of, firsts)), agents=tuple(agents))


def _entrants(replay: Replay, index: int, brains: Sequence[BrainFile]) -> tuple[str, ...]:
    """Makes names such as `fsm › human`, so that a result is not credited to one who did not finish."""
    setup, names = replay.setup, []
    for entrant, name in enumerate(setup.entrants):
        seats = [
            _names_in_seat(replay, index, number, brains[number])
            for number, agent in enumerate(setup.agents)
            if agent.entrant == entrant
        ]
        changed = any(THEN in each for each in (name, *seats))
        names.append("+".join(dict.fromkeys(seats)) if changed else name)
    return tuple(names)


def _names_in_seat(replay: Replay, index: int, agent: int, successor: BrainFile) -> str:
    number = replay.setup.agents[agent].brain
    swapped_in = [swap.brain for swap in replay.swaps if swap.number == number and swap.frame <= index]
    names = [brain.name for brain in (replay.setup.brain_of(agent), *swapped_in, successor)]
    return THEN.join(name for i, name in enumerate(names) if i == 0 or name != names[i - 1])


def seats_a_person(game: Game, setup: Setup, agent: int) -> bool:
    """Whether a person can take this seat. Where the seats are not rivals, that must be the first entrant's."""
    if game.presentation.directed:
        return False
    return game.rivals or setup.agents[agent].entrant == 0 or setup.brain_of(agent).is_person
