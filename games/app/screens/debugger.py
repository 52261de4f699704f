"""Stops a match at a breakpoint or a fault, and says why."""

from games.app.screens.tempo import Tempo
from games.engine.moment import Moment
from games.ui import theme
from games.ui.inspector import Inspector
from games.ui.notices import Notice, Notices

PAUSED, FAULT = "paused", "fault"  # topics of notices


class Debugger:
    def __init__(self, inspector: Inspector, tempo: Tempo, notices: Notices) -> None:
        self._inspector, self._tempo, self._notices = inspector, tempo, notices
        self._faults_seen: set[str] = set()

    def check_breakpoints(self, before: Moment | None, now: Moment) -> None:
        """Call it after every tick, so that it stops on the very frame at any speed."""
        self._notices.pop(PAUSED, None)
        hit = self._inspector.inspection.hit(before if now.frame.tick else None, now)
        if hit is None:
            return
        agent, part = hit
        self._tempo.freeze()
        if self._inspector.view.inspected != agent:
            self._inspector.select(agent)
        thoughts, name = now.frame.thoughts[agent], self._inspector.view.agent_name(agent)
        deed = "entered" if "states" in thoughts else "reached"
        self._notices[PAUSED] = Notice(
            f"Paused: {name} {deed} “{part.label}”", theme.WARN, thoughts.get("why", "")
        )

    def stop_at_a_new_fault(self, now: Moment) -> None:
        """Or the rounds that it forfeits would rush by before anyone had read it."""
        faults = {thoughts["fault"] for thoughts in now.frame.thoughts if thoughts.get("fault")}
        if faults - self._faults_seen:
            self._faults_seen |= faults
            self._tempo.freeze()

    def update_notices(self, now: Moment, resume_key: str) -> None:
        if not self._tempo.frozen:
            self._notices.pop(PAUSED, None)
        failed = [agent for agent, thoughts in enumerate(now.frame.thoughts) if thoughts.get("fault")]
        if not failed:
            self._notices.pop(FAULT, None)
            return
        fault, brain = now.frame.thoughts[failed[0]]["fault"].rstrip(), now.setup.brain_of(failed[0])
        title = f"{brain.name} has failed, and forfeits the round"
        if self._tempo.frozen:
            advice = "Mend the file and save it. " * bool(brain.files) + f"{resume_key} goes on."
            self._notices[FAULT] = Notice(title, theme.BAD, advice, fault)
        else:
            self._notices[FAULT] = Notice(title, theme.BAD, listing=fault.rpartition("\n")[2])
