"""The choices on the Train screen for one game, and the training configuration that they make."""

import functools
import shutil
from enum import StrEnum
from pathlib import Path

from ai.messages import N_
from ai.tabular.spec import QLEARNING, SARSA, TableSpec
from games.app.screens.common.brain_picker import offered_brains
from games.engine import names
from games.engine.authoring import listing
from games.engine.authoring.listing import BROKEN, Item
from games.engine.brains import networks
from games.engine.brains.registry import all_kinds
from games.engine.files import folders, formats
from games.engine.game import Game
from games.engine.language import tr
from games.engine.names import builtin_map
from games.engine.storage.user_data import Storage, shown_profile
from games.lab.training.config import EVOLUTION, PPO, SELF, TABULAR, TrainingConfig
from games.lab.training.plan import load_spec

RECORDINGS = "recordings"  # in a run's folder
MOST_RECORDINGS = 50  # the latest are taken
SECONDS = (30, 60, 120, 300, 600, 1800, 3600)

ITSELF = Item(SELF, "", N_("Itself, as it is now and as it used to be."))
NO_SPEC = Item(
    N_("automatic"),
    "",
    N_(
        "The usual network or table, with the senses and skills that the lesson needs. "
        "To design your own, choose New brain under Set up."
    ),
)
NO_START = Item(N_("from scratch"), "", N_("It starts knowing nothing."))
EVERY_MAP = Item(N_("every map"), "", N_("Each map in turn. It learns more slowly, and is at home anywhere."))

METHOD_TITLES = {PPO: N_("PPO"), QLEARNING: N_("Q-learning"), SARSA: N_("SARSA"), EVOLUTION: N_("Evolution")}


class Lesson(StrEnum):
    IMITATE = N_("Imitate a brain")
    REWARD = N_("Learn by reward")
    CLONE_ME = N_("Clone me")


class Choices:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.lesson = Lesson.IMITATE
        self.reward_method = PPO
        seats = game.lineups.facing("learner", "opponent")
        self.learner, self.opponent = seats.index("learner"), game.lineups.opponent_place or 0
        self.opponents: list[str] = [game.lineups.builtin(game.lineups.first_opponent)]
        self.spec, self.start, self.map = NO_SPEC.name, NO_START.name, builtin_map(game)
        self.rules = listing.STANDARD.name
        self.seconds = 60
        self.seed: int | None = None
        self.typed_name = ""
        self.refresh()
        usual = map(game.lineups.builtin, reversed(game.lineups.default))
        self.teacher = next((name for name in usual if name in _names(self.teachers)), self.teachers[0].name)

    def refresh(self) -> None:
        """Looks at the user's folder again."""
        game, self._files = self.game, names.named_files(self.game)
        brains = [item for item in offered_brains(game) if item.kind != BROKEN]
        allows = game.lineups.allows
        trained = folders.trained_brains(game.name)
        specs = [item for item in brains if all_kinds()[item.kind].is_trained and self._is_spec(item.name)]
        untrained = [item for item in specs if self._files[item.name].stem.lower() not in trained]
        ready = [item for item in brains if item not in untrained]
        self.teachers = [item for item in ready if allows(self.learner, item.traits)]
        opponents = [item for item in ready if allows(self.opponent, item.traits)]
        self.rivals = [ITSELF] * game.rivals + opponents
        if (usual := game.lineups.builtin(game.lineups.first_opponent)) not in _names(self.rivals):
            self.rivals.insert(0, Item(usual, "", N_("The game's own choice.")))
        self.opponents = [name for name in self.opponents if name in _names(self.rivals)]
        self._specs, self._starts = specs, [item for item in ready if all_kinds()[item.kind].is_trained]
        self._maps = [item for item in listing.maps(game) if item.kind != BROKEN]
        # The boards of a turn-based game seat different numbers of players.
        self.maps = self._maps if game.turn_based else [*self._maps, EVERY_MAP]
        self.presets = [listing.STANDARD, *listing.presets(game)]
        # The name is drawn in every frame, and finding a free one reads the folders.
        self._new_name = functools.cache(functools.partial(listing.new_name, game))
        self.player, self.replays = _own_replays(game)

    @property
    def method(self) -> str | None:
        return self.reward_method if self.lesson is Lesson.REWARD else None

    @property
    def has_opponents(self) -> bool:
        return self.lesson is Lesson.REWARD and not self.game.lineups.plays_alone

    @property
    def specs(self) -> list[Item]:
        return [NO_SPEC, *self._of_its_kind(self._specs)]

    @property
    def starts(self) -> list[Item]:
        return [NO_START, *self._of_its_kind(self._starts)]

    def take_spec(self, name: str) -> None:
        """Chooses a spec, and the method that it is written for."""
        self.spec = name
        if name in _names(self._specs):
            spec_file = load_spec(self.game, name)
            self.reward_method = spec_file.method or (
                QLEARNING if isinstance(spec_file.spec, TableSpec) else PPO
            )
            self.lesson = self.lesson if self.reward_method == PPO else Lesson.REWARD

    @property
    def name(self) -> str:
        """A spec's network bears the spec's name, since that file is what then plays as it."""
        if self.spec != NO_SPEC.name:
            return self._files[self.spec].stem
        stems = {
            Lesson.IMITATE: f"{Path(folders.bare(folders.split_settings(self.teacher)[0])).stem}_clone",
            Lesson.CLONE_ME: "my_clone",
        }
        usual = "my_table" if self.method in TABULAR else "my_network"
        return self.typed_name or self._new_name(stems.get(self.lesson, usual))

    @property
    def folder(self) -> Path:
        return run_folder(self.game, self.name)

    @property
    def obstacle(self) -> str:
        """Why there is nothing to learn from, if that is so."""
        title = self.game.presentation.title
        if self.has_opponents and not self.opponents:
            return tr("Choose at least one opponent.")
        if self.lesson is Lesson.CLONE_ME and not self.game.vocabulary.controls:
            return tr("A clone of you learns to steer, and {game} has nothing to steer.", game=title)
        if self.lesson is Lesson.CLONE_ME and not self.replays:
            return tr(
                "{player} has not finished a match of {game} yet. Play one or two, and come back: "
                "every match is recorded.",
                player=self.player,
                game=title,
            )
        return ""

    def rename(self, name: str) -> None:
        """The name of an earlier run may be given again."""
        earlier = folders.trained_brains(self.game.name).get(name.lower())
        if name and not (earlier and list(names.meanings(self.game, name).values()) == [earlier]):
            listing.check_new_name(self.game, name)
        self.typed_name = name

    def config(self) -> TrainingConfig:
        """For a clone of the player, this gathers their replays in the run's folder."""
        teachers = {Lesson.IMITATE: self.teacher, Lesson.CLONE_ME: str(self.folder.absolute() / RECORDINGS)}
        if self.lesson is Lesson.CLONE_ME:
            _gather(self.replays, self.folder / RECORDINGS)
        return TrainingConfig(
            teacher=teachers.get(self.lesson),
            opponents=tuple(self.opponents) if self.has_opponents else (),
            spec=None if self.spec == NO_SPEC.name else self.spec,
            start=None if self.start == NO_START.name else self.start,
            maps=tuple(_names(self._maps)) if self.map == EVERY_MAP.name else (self.map,),
            rules=None if self.rules == listing.STANDARD.name else self.rules,
            seconds=self.seconds,
            seed=self.seed,
            method=self.method,
        )

    def _of_its_kind(self, items: list[Item]) -> list[Item]:
        return [item for item in items if (item.kind == networks.QTABLE) == (self.method in TABULAR)]

    def _is_spec(self, name: str) -> bool:
        """A spec outside the user's folder is not offered, since it would not play as its network."""
        return name in self._files and formats.claimed_by(self._files[name]) is not formats.Format.NETWORK


def run_folder(game: Game, name: str) -> Path:
    """Gives the folder of the earlier run with that name, in any letter case, or else a new folder."""
    earlier = folders.trained_brains(game.name).get(name.lower())
    return earlier.parent if earlier else networks.folder_of(game, name)


def _names(items: list[Item]) -> list[str]:
    return [item.name for item in items]


def _own_replays(game: Game) -> tuple[str, list[Path]]:
    """Gives the name of the current profile, and the recordings of its finished matches."""
    storage = Storage()
    profile = storage.profile()
    matches = [match for match in storage.history(profile, limit=1000) if match.game == game.name]
    paths = [storage.home / match.replay for match in matches if match.replay]
    return shown_profile(profile.name), [path for path in paths if path.is_file()][:MOST_RECORDINGS]


def _gather(replays: list[Path], folder: Path) -> None:
    """Copies the replays, so that the run can be resumed after the originals have been deleted."""
    shutil.rmtree(folder, ignore_errors=True)
    with folders.os_errors_as_input(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for replay in replays:
            shutil.copyfile(replay, folder / replay.name)
