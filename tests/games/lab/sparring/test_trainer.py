import numpy as np
import pytest

from ai.neural import Policy
from ai.neural.outputs import best_actions
from games.engine.brains.networks import as_brain
from games.engine.errors import InputError
from games.engine.replay import Replay
from games.lab.sparring import trainer
from games.lab.sparring.checkpoint import SparringCheckpoint
from games.lab.sparring.demonstrations import Demonstration
from games.lab.sparring.handicap import handicapped
from games.lab.sparring.partner import rounds_learnt
from games.lab.training.recordings import as_experience
from tests.games.lab.sparring.gym import TANKS, play_round, spar, start

pytestmark = pytest.mark.usefixtures("short_lessons")


def actor(network):
    return network.weights["actor.output.weight"].tolist()


def test_a_round_is_played_again_exactly_with_the_network_that_was_swapped_in(partner):
    series, held_back = start(seconds=8), handicapped(partner.network(), 3)
    play_round(series)
    series.next_round()
    series.swap(1, as_brain(TANKS, held_back, "sparring"))
    play_round(series)
    decided = [moment.frame for moment in series.recent if moment.frame.round == 1][1::6]
    reward = series.match.world.rewards()[0, 1]
    play_round(series)

    demonstrations = Demonstration.of(TANKS, Replay(series.recording), 1)
    relived = Policy(held_back, TANKS.vocabulary).action_map.decision(demonstrations.experience.actions)
    assert relived.choices.T.tolist() == [frame.choices[1].tolist() for frame in decided]
    assert demonstrations.experience.senses[:, 0].astype(np.float16).tolist() == [
        f.senses[1, 0] for f in decided
    ]
    assert demonstrations.experience.rewards.sum() == pytest.approx(reward)
    assert demonstrations.episode.decision.controls["steer"][:-1] == pytest.approx(1 / 6)  # one tick in six
    assert Demonstration.of(TANKS, Replay(series.recording), 3) is None


def test_lessons_clone_the_person_and_go_on_from_one_another(partner):
    series, rookie = start(), partner.network()
    spar(partner, series)
    spar(partner, series)
    assert trainer.give_lesson(partner) == 2
    spar(partner, series)
    assert trainer.give_lesson(partner) == 1

    checkpoint = SparringCheckpoint.load(partner)
    assert [len(episode) for episode in checkpoint.episodes] == [30, 30, 30]  # 3 s at 10 decisions a second
    # The warm-up takes three batches and a lesson has two, so it was carried over.
    assert checkpoint.trainer["warm_up_left"] == 0
    assert rounds_learnt(partner.network()) == 3 and actor(partner.network()) != actor(rookie)
    clone = checkpoint.clone
    actions = best_actions(
        clone.outputs, as_experience(TANKS, checkpoint.episodes, clone).as_played_by(clone).logits
    )
    controls = Policy(clone, TANKS.vocabulary).action_map.decision(actions).controls
    assert (controls["throttle"] == 1).all() and not controls["fire"].any()


def test_a_lesson_cut_short_between_its_two_files_is_not_learnt_twice(partner):
    spar(partner, start())
    trainer.give_lesson(partner)
    brain = partner.folder / "brain.safetensors"
    written = brain.read_bytes()
    brain.unlink()
    assert trainer.give_lesson(partner) == 0
    assert brain.read_bytes() == written


def test_replays_that_are_gone_or_damaged_are_passed_over(partner):
    gone, damaged, whole = start(), start(), start()
    for series in (gone, damaged, whole):
        spar(partner, series)
    gone.recording.unlink()
    damaged.recording.write_bytes(b"oops")
    assert trainer.give_lesson(partner) == 1
    assert rounds_learnt(partner.network()) == 3


def test_a_damaged_checkpoint_stops_the_lesson_and_nothing_is_written(partner):
    spar(partner, start())
    (partner.folder / "notebook.safetensors").write_bytes(b"oops")
    before = {path: path.read_bytes() for path in partner.folder.iterdir()}
    with pytest.raises(InputError, match=r"notebook\.safetensors: .*damaged.*start over"):
        trainer.give_lesson(partner)
    assert {path: path.read_bytes() for path in partner.folder.iterdir()} == before
