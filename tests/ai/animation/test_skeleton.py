import pytest

from ai.animation import Skeleton, aim
from ai.schema import DefinitionError, parse


def placed(skeleton, **pose):
    return skeleton.place(skeleton.retarget(pose), pose)


def test_a_bone_turns_with_its_parent(skeleton):
    bones = placed(skeleton(), spine=90, arm=-180)
    assert bones["spine"].end == pytest.approx(2 - 2j)
    assert bones["arm"].end == pytest.approx(2 - 3j)


@pytest.mark.parametrize(("thigh", "shin"), [(1, 1), (0.3, 0.5), (4, 2)])
def test_one_crouch_keeps_legs_of_any_length_on_the_ground(skeleton, thigh, shin):
    bones = placed(skeleton(thigh=thigh, shin=shin), thigh=-60, shin=120)
    assert bones["shin"].end.imag == pytest.approx(0)
    assert bones["hips"].start == pytest.approx(-0.5j * (thigh + shin))  # each slants by 60 degrees


def test_a_jump_is_as_high_as_the_legs_are_long(skeleton):
    feet = [placed(skeleton(thigh=size, shin=size), lift=0.5, shift=1)["shin"].end for size in (1, 3)]
    assert feet == pytest.approx([2 - 1j, 6 - 3j])


def test_a_bone_can_play_other_tracks_with_a_gain(written_skeleton):
    written = written_skeleton()
    written["bones"]["arm"]["plays"] = {"thigh": -0.5, "wave": 1}
    turns = parse(Skeleton, written).retarget({"thigh": 40, "wave": 5, "arm": 99, "tail": 7})
    assert turns == {"hips": 0, "thigh": 40, "shin": 0, "spine": 0, "arm": -15}


def test_resizing_gives_the_same_as_writing_those_lengths(skeleton):
    small = skeleton()
    assert small.leg_length == 2
    assert small.resized({"shin": 3}).leg_length == skeleton(shin=3).leg_length == 4


@pytest.mark.parametrize("angle", [-90, -20, 0, 55])
def test_the_arm_points_at_the_target_and_the_legs_do_not_notice(skeleton, angle):
    body, pose = skeleton(), {"aim": 1, "spine": 17, "arm": -40, "thigh": 30, "hips": 5}
    bones = body.place(aim(body, body.retarget(pose), pose, angle), pose)
    assert bones["arm"].turn == pytest.approx(angle)
    assert bones["shin"] == placed(body, **pose)["shin"]


def test_bones_share_the_turn_as_they_are_told_and_a_pose_can_let_go_or_swing(skeleton):
    body = skeleton()

    def turns(**pose):
        aimed = aim(body, body.retarget({}), pose, 40)
        return aimed["spine"], aimed["arm"]

    assert [turns(aim=1), turns(aim=0.5), turns(), turns(aim=1, swing=40)] == [
        (10, 30),
        (5, 15),
        (0, 0),
        (20, 60),
    ]


def test_it_aims_no_further_than_its_limit(written_skeleton):
    body = parse(Skeleton, written_skeleton() | {"aim_limit": 20})
    assert sum(aim(body, body.retarget({}), {"aim": 1}, -90).values()) == -20


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda it: it["bones"]["shin"].update(parent="thihg"), "did you mean 'thigh'"),
        (lambda it: it["bones"]["hips"].update(parent="arm"), "unknown earlier bone 'arm'"),
        (lambda it: it.update(feet=["shins"]), "did you mean 'shin'"),
        (lambda it: it.update(feet=["arm"]), "feet must be below"),
        (lambda it: it.update(pointer="shin"), "needs `aims`"),
    ],
)
def test_a_faulty_skeleton_is_refused(written_skeleton, change, message):
    change(written := written_skeleton())
    with pytest.raises(DefinitionError, match=message):
        parse(Skeleton, written)
