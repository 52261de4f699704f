"""Looks for known symptoms in the notes: faults, self-damage, damage in one part, flicker and unused parts."""

import collections
from collections.abc import Iterator

import numpy as np

from ai.arrays import Floats
from ai.messages import N_, joined
from games.engine.system.privacy import without_home
from games.lab.diagnosis.findings import Finding
from games.lab.diagnosis.gains import at_line
from games.lab.diagnosis.moments import Illustrated
from games.lab.diagnosis.watching import Watched
from games.lab.intervals import SIGNIFICANCE, paired_difference
from games.lab.text import one_line

LEAST_SELF_DAMAGE = 0.1  # of all the damage that it takes
LEAST_EXCESS = 0.1  # by which a part's share of the damage must pass its share of the time
LEAST_FLICKER = 0.05  # of all decisions
LOW_WIN_RATE = 0.25
UNUSED_NAMED = 5


def symptoms(watched: Watched) -> Iterator[Illustrated]:
    for look in (_faults, _self_damage, _idle_channels, _unused_parts, _flicker, _damage):
        yield from look(watched)


def _faults(watched: Watched) -> Iterator[Illustrated]:
    if not any(watched.faults):
        return
    text, line = N_("It failed in {share:.0%} of its rounds.", share=float(np.mean(watched.faults))), None
    if fault := watched.first_fault:
        file, _, number = fault.place.replace("\\", "/").rpartition("/")[2].rpartition(":")
        is_own = any(path.endswith(file) for path in watched.brain.files[:1])
        line = int(number) if is_own and number.isdecimal() else None
        text = joined(" ", [text, one_line(without_home(fault.summary))])
    yield Illustrated(Finding(text, line), watched.moment(watched.faults.index(True)))


def _self_damage(watched: Watched) -> Iterator[Illustrated]:
    tallies = [each.self_damage for each in watched.notes]
    total = sum(each.total for each in tallies)
    if not total or total < LEAST_SELF_DAMAGE * sum(each.damage.total for each in watched.notes):
        return
    amounts = np.array([each.amounts for each in tallies])
    shares = amounts.sum(axis=0) / total
    part = _most_over_its_time(watched, shares)
    text = N_("It hurts itself, by {damage:.0f} a round.", damage=total / len(tallies))
    if part is None:
        yield Illustrated(
            Finding(text), watched.moment(watched.example(np.array([t.total for t in tallies])))
        )
        return
    blame = N_(
        "{share:.0%} of that came just after {part} was active.",
        share=float(shares[part]),
        part=watched.name(part),
    )
    row = watched.example(amounts[:, part])
    yield Illustrated(
        Finding(joined(" ", [text, blame]), watched.line(part)),
        watched.moment(row, tallies[row].first(part), part),
    )


def _damage(watched: Watched) -> Iterator[Illustrated]:
    amounts = np.array([each.damage.amounts for each in watched.notes])
    totals = np.array([each.damage.total for each in watched.notes])
    if not totals.any():
        return
    shares = amounts.sum(axis=0) / totals.sum()
    if (part := _most_over_its_time(watched, shares)) is None:
        return
    # This part was picked from them all, so its p-value is multiplied by their number.
    if len(shares) * paired_difference(amounts[:, part], totals * watched.shares[:, part]).p < SIGNIFICANCE:
        text = N_(
            "It took {share:.0%} of its damage while {part} was active, though that was only {time:.0%} of the time."
        )
        text = text.format(
            share=float(shares[part]), part=watched.name(part), time=float(watched.shares[:, part].mean())
        )
        row = watched.example(amounts[:, part])
        yield Illustrated(
            Finding(text, watched.line(part)),
            watched.moment(row, watched.notes[row].damage.first(part), part),
        )


def _most_over_its_time(watched: Watched, shares: Floats) -> int | None:
    """Of parts that always run together, such as `aim` and then `fire`, it names the last."""
    excess = (shares - watched.shares.mean(axis=0)) * [part.acts for part in watched.parts]
    return int(np.flatnonzero(excess == excess.max())[-1]) if excess.max() >= LEAST_EXCESS else None


def _flicker(watched: Watched) -> Iterator[Illustrated]:
    """In a turn-based game it is usual for one move to differ from the last."""
    counts = collections.Counter[tuple[int, int]]()
    for notes in watched.notes:
        counts.update({pair: count for pair, (count, _) in notes.flickers.items()})
    decisions = sum(each.decisions.total for each in watched.notes)
    for (first, second), count in counts.most_common(1):
        if count >= LEAST_FLICKER * decisions and not watched.game.turn_based:
            text = N_(
                "It flickers between {first} and {second}, at {share:.0%} of its decisions. "
                "A gap between the two conditions would steady it."
            ).format(first=watched.name(first), second=watched.name(second), share=count / decisions)
            row = watched.example(
                np.array([each.flickers.get((first, second), (0,))[0] for each in watched.notes])
            )
            when = watched.notes[row].flickers[first, second][1]
            yield Illustrated(Finding(text, watched.line(first)), watched.moment(row, when, first))


def _unused_parts(watched: Watched) -> Iterator[Illustrated]:
    """A subtree's nodes are counted once for each use, so a line is unused only if all of them are."""
    own = [(n, (part.lines, part.part.label)) for n, part in enumerate(watched.own_parts) if part.acts]
    used = {place for n, place in own if watched.shares[:, n].any()}
    unused = list({place: n for n, place in own if place not in used}.values())
    if not unused:
        return
    line, rounds = watched.line(unused[0]), len(watched.notes)
    if len(unused) == 1:
        text = N_(
            "“{part}” never ran in {rounds} rounds.", part=watched.parts[unused[0]].part.label, rounds=rounds
        )
        text = at_line(line, text)
    else:
        names = [*map(watched.name, unused[:UNUSED_NAMED]), *["…"] * (len(unused) > UNUSED_NAMED)]
        text = N_("These never ran in {rounds} rounds: {parts}.", rounds=rounds, parts=joined(", ", names))
    yield Illustrated(Finding(text, line), watched.moment(watched.example(), part=unused[0]))


def _idle_channels(watched: Watched) -> Iterator[Illustrated]:
    """Many good brains leave a channel idle, so it is only mentioned for one that seldom wins."""
    skills = watched.game.vocabulary.skills.values()
    shares = watched.shares[:, len(watched.own_parts) :].sum(axis=0)
    busy = {skill.channel for skill, share in zip(skills, shares, strict=True) if share}
    if watched.game.rivals and busy and watched.good.mean() < LOW_WIN_RATE:
        for channel, names in watched.game.vocabulary.channels.items():
            if channel not in busy:
                text = N_(
                    "It never used a {channel} skill, such as “{skill}”.", channel=channel, skill=names[0]
                )
                yield Illustrated(Finding(text), watched.moment(watched.example()))
