"""Stops a match at a breakpoint or a fault, and says why."""

from games.app.screens.match.playback_clock import PlaybackClock
from games.engine.brains.registry import kind_of
from games.engine.crowd_thoughts import thinking_of
from games.engine.debug_frame import DebugFrame
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.inspector import Inspector
from games.ui.notices import Notice, Notices

PAUSED, FAULT = "paused", "fault"  # topics of notices


class Debugger:
    def __init__(self, inspector: Inspector, clock: PlaybackClock, notices: Notices) -> None:
        self._inspector, self._clock, self._notices = inspector, clock, notices
        self._faults_seen: set[tuple[bytes, str]] = set()  # (the brain's source, the fault)
        self._stopped_by_fault = False

    def check_breakpoints(self, before: DebugFrame | None, now: DebugFrame) -> None:
        """Call it after every tick, so that it stops on the very frame at any speed."""
        self._notices.pop(PAUSED, None)
        hit = self._inspector.inspection.hit(before if now.frame.tick else None, now)
        if hit is None:
            return
        agent, part = hit
        self._clock.freeze()
        if self._inspector.view.inspected != agent:
            self._inspector.select(agent)
        thoughts, name = now.frame.thoughts[agent], self._inspector.view.agent_name(agent)
        title = kind_of(now.setup.brain_of(agent)).paused_at(name, part)
        self._notices[PAUSED] = Notice(title, theme.WARN, thoughts.get("why", ""))

    def stop_at_a_new_fault(self, now: DebugFrame) -> None:
        """Without a stop, the rounds that the brain forfeits would rush by before anyone had read the fault."""
        faults = {(now.setup.brain_of(agent).source, fault) for agent, fault in _faults(now).items()}
        if faults - self._faults_seen:
            self._faults_seen |= faults
            self._stopped_by_fault = True
            self._clock.freeze()

    def update(self, now: DebugFrame, resume_key: str) -> None:
        """Updates the notices, and lets the match go on once a saved file has mended the fault."""
        faults = _faults(now)
        if self._stopped_by_fault and not faults:
            self._clock.freeze(False)
        if not self._clock.frozen:
            self._stopped_by_fault = False
            self._notices.pop(PAUSED, None)
        if not faults:
            self._notices.pop(FAULT, None)
            return
        fault, brain = translate(faults[min(faults)]).rstrip(), now.setup.brain_of(min(faults))
        title = tr("{name} has failed, and forfeits the round", name=brain.name)
        if self._clock.frozen:
            advice = tr("Mend the file and save it, or press {key} to go on.", key=resume_key)
            self._notices[FAULT] = Notice(title, theme.BAD, advice if brain.files else "", fault)
        else:
            self._notices[FAULT] = Notice(title, theme.BAD, listing=fault.rpartition("\n")[2])


def _faults(moment: DebugFrame) -> dict[int, str]:
    """Gives the fault of each agent that has one."""
    thoughts = moment.frame.thoughts
    return {agent: thoughts[agent]["fault"] for agent in thinking_of("fault", thoughts)}
