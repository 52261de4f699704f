"""The expedition on screen. Frames are made by changing a real one, since a view knows nothing else."""

from dataclasses import replace
from unittest import mock

import numpy as np
import pygame
import pytest
from pygame import FRect, Vector2

from ai.schema import DefinitionError
from games.engine.brains.seating import new_match
from games.engine.kernels.tiles import TILE
from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.squad.expedition import generation
from games.squad.expedition.backdrop import backdrop_of, land_in
from games.squad.expedition.brush import brush
from games.squad.expedition.generation import land_for
from games.squad.expedition.land import LAIR, TRAIL, Biome, GroundType, Prop
from games.squad.game import Squad
from games.squad.rules import EXPEDITION_SEATS, Paces
from games.squad.sight import look_round
from games.squad.view import SquadView, props
from games.squad.view.outdoors import chunks, ground_detail, guidance
from games.squad.view.outdoors.ground import GroundPainter
from games.squad.view.outdoors.minimap import chart, within
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.input import Input
from games.ui.sound import Speaker
from games.ui.view import Viewing
from tests.languages import using_language

WOLF = EXPEDITION_SEATS.index("wolf")


class Trip:
    def __init__(self):
        self.setup = build_setup(Squad(), Request(("human", "emotional"), "expedition", 1))
        self.land, self.opening = land_for(self.setup, 0), new_match(Squad(), self.setup, range(1)).frame()

    def frame(self, place, wolf=None, tick=2, **changes):
        """The friends stand at `place`. A change is an array's new value, or {agent: value}."""
        arrays = {name: array.copy() for name, array in self.opening.arrays.items()}
        for agent, spot in ((0, place), (1, place - 3), (WOLF, wolf or 9 + 9j)):
            arrays["position"][agent] = spot.real, spot.imag
        for name, change in changes.items():
            for index, value in change.items() if isinstance(change, dict) else [(..., change)]:
                arrays[name][index] = value
        return replace(self.opening, arrays=arrays, tick=tick)

    def picture(self, frame, inspected=None, **viewing):
        view, canvas = (
            SquadView(self.setup, Viewing(miniature=True, **viewing)),
            Canvas(pygame.Surface((320, 200))),
        )
        view.inspected, view.overlays_on = inspected, set()
        view.draw(canvas, frame)
        return pygame.surfarray.array3d(canvas.surface).astype(int)


@pytest.fixture(scope="module")
def trip():
    return Trip()


def test_a_replay_holds_its_land_in_little_room_and_plays_without_the_generator(trip, tmp_path, monkeypatch):
    path = tmp_path / "trip.replay"
    Series(Squad(), trip.setup, recorder=Recorder(path, Squad(), trip.setup)).flush()
    monkeypatch.delattr(generation, "generate")
    frame = Replay(path)[0]
    land = land_in(frame.backdrop, Paces(**trip.setup.rules["expedition"]["land"]["pace"]))
    for name, generated in vars(trip.land).items():
        assert np.allclose(getattr(land, name), generated, rtol=0, atol=1 / 64 * (name == "height")), name
    assert np.array_equal(trip.picture(frame), trip.picture(trip.opening))
    assert path.stat().st_size < 300_000


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("ground", np.zeros_like),  # no cliffs round the edge
        ("prop", lambda prop: prop + 9),
        ("biome", lambda biome: biome[1:]),
        ("lair", lambda place: place * np.nan),
        ("covers", np.ravel),
    ],
)
def test_a_stored_land_that_makes_no_sense_is_refused(trip, name, spoil):
    backdrop = backdrop_of(trip.land)
    with pytest.raises(DefinitionError, match="its land makes no sense"):
        trip.picture(replace(trip.opening, backdrop=backdrop | {name: spoil(backdrop[name])}))


def test_the_brush_blends_by_how_far_the_amount_is_from_low_to_high():
    pixels, amount = np.full(4, 0x00C800, np.uint32), np.array([0, 0.3, 0.5, 2], np.float32)
    brush(pixels, 0x640028, amount, amount, np.array([0.25, 0.75, 0, 1], np.float32))
    colours = [(pixel >> 16, pixel >> 8 & 255, pixel & 255) for pixel in pixels.tolist()]
    assert np.allclose(colours, [(0, 200, 0), (10, 180, 4), (50, 100, 20), (100, 0, 40)], atol=1)


def test_a_look_ends_at_an_obstacle_or_just_behind_a_ridge():
    opaque, height = np.pad(np.zeros((19, 19), bool), 2, constant_values=True), np.zeros((23, 23), np.float32)
    opaque[10, 13], height[14] = True, 9  # 7.5 m to the east, and with its crest 12 m to the south
    reaches = np.full(3, 20.0)
    look_round(opaque, height, 31.5 + 31.5j, np.array([1, 1j, -1]), reaches)
    assert reaches.tolist() == pytest.approx([7.5, 13, 20], abs=1)


class Painter:
    """Takes 8 strokes over a chunk, as the land's painter does, and colours it by its place."""

    def __init__(self):
        self.strokes = 0

    def __call__(self, image, corner):
        for _ in range(8):
            self.strokes += 1
            yield
        image.fill((corner[0] // chunks.SIDE, corner[1] // chunks.SIDE, 200))


def test_chunks_are_ready_before_a_runner_sees_them_and_are_dropped_behind():
    painter, screen = Painter(), pygame.Surface((1280, 676))
    picture, needed_at_once, kept = chunks.Chunks(painter), 0, []
    for frame in range(900):
        before, (x, y) = painter.strokes, [1000 + 2 * max(frame - 30, 0)] * 2  # 10 m a second, after a pause
        picture.draw(screen, (x, y))
        needed_at_once += (painter.strokes - before) * (frame > 0)
        assert screen.get_at((700, 300))[:3] == ((x + 700) // 256, (y + 300) // 256, 200)
        before = painter.strokes
        if frame < 30 or frame % 6 > 1:
            picture.look_ahead()
        assert painter.strokes - before <= 4
        kept.append(len(picture.images))
    assert needed_at_once == 0
    assert max(kept) <= 9 * 7 and (4, 4) not in picture.images


def test_after_a_jump_a_sketch_stands_in_while_chunks_are_painted_from_the_middle_outwards():
    painter, screen = Painter(), pygame.Surface((1280, 676))
    picture, sketched = chunks.Chunks(painter), []
    for frame in range(1, 14):  # 18 chunks of 8 strokes
        picture.draw(screen, (1000, 1024), lambda screen, corner: screen.fill((255, 0, 255)))
        assert screen.get_at((640, 338))[:3] == (6, 5, 200) and painter.strokes <= 12 * frame
        sketched.append(pygame.mask.from_threshold(screen, (255, 0, 255), (1, 1, 1)).count())
    assert sketched[0] > sketched[4] > sketched[8] > sketched[12] == 0


@pytest.mark.parametrize(
    "ground", [GroundType.CLIFF, GroundType.SHALLOWS, GroundType.TALL_GRASS, GroundType.BOARDS]
)
def test_the_land_looks_the_same_wherever_the_chunks_happen_to_part(trip, ground):
    cells, painter = np.argwhere(trip.land.ground == ground), GroundPainter(trip.land)
    y, x = (cells[len(cells) // 2] * TILE * 17 - 128).astype(int).tolist()

    def painted(corner):
        image = pygame.Surface((256, 256))
        (
            list(painter.paint(image, corner, 17)),
            list(ground_detail.GroundDetail(trip.land).paint(image, corner, 17)),
        )
        return pygame.surfarray.array3d(image).astype(int)

    gaps = abs(painted((x, y))[100:, 70:] - painted((x + 100, y + 70))[:156, :186])
    assert (gaps > 3).mean() < 0.001


def test_a_slope_that_faces_the_sun_is_brighter_than_one_that_faces_away(trip):
    def brightness(rise):
        plain, ramp = np.zeros_like(trip.land.ground), 400 + rise * TILE * np.arange(505, dtype=np.float32)
        land = replace(
            trip.land, ground=plain, biome=plain + Biome.WOODLAND, hides=plain > 0, height=plain + ramp
        )
        list(GroundPainter(land).paint(image := pygame.Surface((256, 256)), (900, 900), 17))
        return pygame.surfarray.array3d(image).mean()

    assert brightness(0.4) > brightness(0) + 5 > brightness(-0.4) + 10


def test_a_player_sees_only_the_creatures_that_the_squad_has_spotted(trip):
    start, wolf = trip.land.start, trip.land.start + 7
    absent, unspotted = trip.frame(start), trip.frame(start, wolf, spotted={WOLF: False})
    spotted = trip.frame(start, wolf, spotted={WOLF: True})

    def shows(frame, **how):
        return abs(trip.picture(frame, **how) - trip.picture(absent, **how)).sum()

    assert shows(unspotted, live=True) == 0 < shows(unspotted) < shows(spotted, live=True)
    assert shows(unspotted, live=True, inspected=0) > 0


def test_the_gun_does_not_give_away_a_creature_that_is_not_spotted(trip):
    view, start = SquadView(trip.setup, Viewing(live=True)), trip.land.start
    aims = [
        view.command(0, trip.frame(start, start + 7, spotted={WOLF: seen}))[2:4] for seen in (False, True)
    ]
    assert aims == [[0, 0], [1000, 0]]


def test_the_trail_shows_only_once_it_is_found(trip):
    on_trail = trip.land.ground == GroundType.TRAIL
    hidden, found = (
        pygame.surfarray.array3d(chart(trip.land, each)).swapaxes(0, 1) for each in (False, True)
    )
    assert (
        hidden[on_trail].max() <= 1.1 * hidden[trip.land.prop == Prop.THICKET].max() < found[on_trail].max()
    )
    place = trip.land.centre(int(np.flatnonzero(on_trail)[100]))
    before, after = (trip.picture(trip.frame(place, objective=objective)) for objective in (TRAIL, LAIR))
    glowing = [int((abs(picture - props.MAGIC).sum(axis=2) < 110).sum()) for picture in (before, after)]
    assert glowing[0] < 5 and glowing[1] > 50


def test_a_marker_out_of_sight_sits_on_the_edge_in_its_direction():
    box = FRect(0, 0, 200, 100)
    assert [within(box, Vector2(to)) for to in ((150, 60), (500, 150), (100, -900))] == [
        (150, 60),
        (200, 75),
        (100, 0),
    ]


def test_the_pointer_leads_along_walkable_land_to_the_cabin_and_then_to_the_ring(trip):
    land = trip.land
    for start, marker, radius in ((land.start, land.door, 0), (land.door, land.clues[0], 70)):
        frame = trip.frame(start, marker=(marker.real, marker.imag), marker_radius=radius)
        way = guidance.way_ahead(land, frame)
        assert abs(way[0] - start) < 25 and abs(way[-1] - marker) < 16 and abs(np.diff(way)).max() < 30
        assert not any(land.solid.flat[land.node_at(stop)] for stop in way)
        halfway = trip.frame(way[40], marker=frame["marker"], marker_radius=radius)
        assert np.array_equal(guidance.way_ahead(land, halfway), way[40:])
    in_the_ring = trip.frame(marker + 60, marker=frame["marker"], marker_radius=70)
    assert len(guidance.way_ahead(land, in_the_ring)) == 0


def test_the_edge_points_to_a_known_attacker_and_to_the_supply_that_the_player_lacks(trip):
    view, canvas = SquadView(trip.setup, Viewing(live=True)), Canvas(pygame.Surface((900, 560)))
    place = trip.land.supplies[0] + 60

    def drawn(sprite, **changes):
        with mock.patch.object(Canvas, "sprite", autospec=True) as draw:
            view.draw(canvas, trip.frame(place, place - 25j, **changes))
        return [call.args[2] for call in draw.call_args_list if call.args[1] is sprite and call.args[3] == 11]

    assert drawn(props.THREAT, alert={WOLF: 2}, spotted={WOLF: False}) == []
    [(x, y)] = drawn(props.THREAT, alert={WOLF: 2}, spotted={WOLF: True})
    assert x == pytest.approx(450, abs=5) and y < 100
    assert drawn(props.AMMO) == drawn(props.ENERGY, ammo={0: 0}) == []
    assert len(drawn(props.AMMO, ammo={0: 0})) == len(drawn(props.ENERGY, energy={0: 5})) == 1


def test_a_tip_shows_when_it_first_applies_and_never_again(trip):
    def words(frame):
        view, canvas = SquadView(trip.setup, Viewing(live=True)), Canvas(pygame.Surface((900, 560)))
        with mock.patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            view.interact(canvas, Gui(Input(), Speaker()), frame)
        return " ".join(call.args[1] for call in text.call_args_list)

    in_the_open, in_grass = (trip.frame(trip.land.start, hidden={0: hidden}) for hidden in (False, True))
    assert "Follow the yellow marker" in words(in_the_open)
    assert words(in_the_open) == ""
    assert "Tall grass hides you" in words(in_grass)
    assert words(in_grass) == ""
    Storage().set_setting("hints_seen", [])
    assert "Follow the yellow marker" in words(in_the_open)
    assert "Take the artefact" in words(trip.frame(trip.land.artefact + 1, objective=1))


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_the_longest_tip_leaves_the_marker_clear_in_every_direction(trip, language):
    view, canvas = SquadView(trip.setup, Viewing(live=True)), Canvas(pygame.Surface((900, 560)))
    place = trip.land.start
    with using_language(language), mock.patch.object(Canvas, "panel", autospec=True) as panel:
        view.interact(canvas, Gui(Input(), Speaker()), trip.frame(place))
    [tip] = (call.args[1] for call in panel.call_args_list)
    for marker in place + np.outer([18, 26, 400], np.exp(2j * np.pi * np.arange(12) / 12)).ravel():
        with mock.patch.object(Canvas, "sprite", autospec=True) as draw:
            view.draw(canvas, trip.frame(place, marker=(marker.real, marker.imag)))
        [at] = (
            call.args[2] for call in draw.call_args_list if call.args[1] is props.MARKER and call.args[3] > 10
        )
        assert not tip.inflate(50, 50).collidepoint(at)


def test_any_place_can_be_the_first_frame_with_every_overlay_on(trip):
    land, canvas = trip.land, Canvas(pygame.Surface((900, 560)))
    view = SquadView(trip.setup, Viewing())
    view.inspected, view.overlays_on = WOLF, set(view.overlays)
    for objective, place in enumerate((10 + 10j, land.artefact, land.trailhead, land.lair, 1505 + 1505j)):
        canvas.fill((255, 0, 255))
        view.draw(canvas, frame := trip.frame(place + 2j, place, objective=objective, marker_radius=12))
        assert not pygame.mask.from_threshold(canvas.surface, (255, 0, 255), (1, 1, 1)).count()
        assert view.agent_at(view.camera.to_screen((place.real, place.imag)), frame) == WOLF
        assert canvas.rect.collidepoint(view.camera.to_screen((place.real, place.imag)))
