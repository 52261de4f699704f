"""The checks of `emotions`. Each tells the answer's temperament a short story, without playing the game."""

from ai.emotion import AffectiveModule, EventGenerator, Temperament
from games.squad.agents.traits import FACTS
from mindfield.checks import Mistake

DEEDS = {  # what the player does, and the counts that it raises
    "downs an enemy": ["partner_kills"],
    "ignores a call": ["calls_ignored"],
    "answers a call": ["calls_answered"],
    "revives the ally": ["revivals"],
    "hits the ally by accident": ["stray_hits", "friendly_hits"],
    "shoots the ally on purpose": ["aimed_hits", "friendly_hits"],
}


class Story:
    """A fight in which the player hits an enemy every second, unless the story says otherwise."""

    def __init__(self, answer):
        if not (written := answer.settings.get("temperament")):
            raise Mistake(
                "The brain needs a `temperament` under `traits`, as the starter has.", yours="It has none."
            )
        temperament = Temperament.read(
            {key: written[key] for key in Temperament.model_fields if key in written}
        )
        self.answer, self.ally = answer, AffectiveModule(temperament)
        self.generator = EventGenerator(temperament, FACTS)
        self.facts = dict.fromkeys(FACTS, 0.0) | {"energy": 100, "enemy_known": 1, "partner_distance": 12}
        self.ticks, self.lines = 0, []
        self.wait(2)

    def note(self, words):
        self.lines.append(f"At {self.ticks / 10:.0f} s, {words}")

    def wait(self, seconds, fighting=True):
        for _ in range(round(10 * seconds)):
            self.facts["partner_hits"] += fighting and self.ticks % 10 == 0
            self.ticks += 1
            self.ally.advance(0.1)
            for _, event in self.generator.update(self.facts, self.ticks / 10):
                self.ally.feel(event)
        return self

    def player(self, deed, times=1, gap=1):
        """The story goes on until one second after the last time."""
        for left in reversed(range(times)):
            self.note(f"the player {deed}.")
            for count in DEEDS[deed]:
                self.facts[count] += 1
            self.wait(gap if left else 1)
        return self

    def rests(self, seconds, down=False):
        self.note("the player is knocked down." if down else "the player stops fighting.")
        self.facts["partner_down"] = down
        return self.wait(seconds, fighting=False)

    def expect(self, emotion, is_active, hint):
        active = self.ally.active()
        self.answer.describe("\n".join([*self.lines, f"What does the ally feel at {self.ticks / 10:.0f} s?"]))
        if emotion not in self.ally.names:
            raise Mistake(f"Keep the emotion's name, `{emotion}`.", yours=list(self.ally.names))
        if (active is not None and active.name == emotion) != is_active:
            level = self.ally.emotions()[emotion].intensity
            threshold = self.ally.thresholds()[0, self.ally.names.index(emotion)]
            yours = f"It feels {active.name if active else 'neutral'}. Its {emotion} is {level:.2f}"
            yours += f", and the threshold is {threshold:.2f}."
            raise Mistake(
                hint, yours=yours, right=f"It {'feels' if is_active else 'does not feel'} {emotion}."
            )
        return self


def glad(answer, rng):
    hint = "Three kills must make it glad. Raise a kill's effect, or lower contento's threshold or its decay."
    return Story(answer).player("downs an enemy", 3, rng.randint(7, 10)).expect("contento", True, hint)


def offended(answer, rng):
    hint = (
        "Two ignored calls must be enough. Raise their effect, or lower desprecio's threshold or its decay."
    )
    return Story(answer).player("ignores a call", 2, rng.randint(15, 20)).expect("desprecio", True, hint)


def gladness(answer, rng):
    hint = "One kill is too little to be glad about. Its effect must be below the threshold."
    Story(answer).player("downs an enemy").expect("contento", False, hint)
    glad(answer, rng).wait(60).expect(
        "contento", False, "Gladness must fade within a minute. Raise its decay."
    )


def blame(answer, rng):
    hint = "Anyone can miss one call. Its effect must be smaller than the threshold."
    Story(answer).player("ignores a call").expect("desprecio", False, hint)
    hint = "It forgets too soon. Lower desprecio's decay, or let an ignored call count for more."
    offended(answer, rng).wait(10).expect("desprecio", True, hint)
    hint = "It does not mind enough. Add an event for `aimed_hits`, done `by: partner`, that breaks the norm."
    Story(answer).player("shoots the ally on purpose", 3, rng.randint(1, 3)).expect("desprecio", True, hint)
    hint = "It blames an accident like an attack. Give `stray_hits` a far smaller effect than `aimed_hits`."
    Story(answer).player("hits the ally by accident", 5, rng.randint(1, 3)).expect("desprecio", False, hint)


def neglect(answer, rng):
    hint = "A short pause is no neglect. Use `after`, so that the event waits."
    Story(answer).rests(12).expect("desprecio", False, hint)
    hint = "Doing nothing must offend it in the end. Use `when` with `since_partner_hit`, and repeat it with `every`."
    Story(answer).rests(rng.randint(25, 27)).expect("desprecio", True, hint)
    hint = "It blames a player who cannot fight. The condition must be false while `partner_down`."
    Story(answer).rests(rng.randint(30, 40), down=True).expect("desprecio", False, hint)


def amends(answer, rng):
    story = offended(answer, rng).player("answers a call").wait(3).player("revives the ally")
    hint = "Good deeds must end it. They need events that keep the norm, and desprecio needs `soothed`."
    story.expect("desprecio", False, hint)


def acting(answer, rng):
    if not offended(answer, rng).ally.inhibits("protect_team"):
        hint = "The feeling changes nothing. Give desprecio `inhibits: protect_team`."
        raise Mistake(hint, yours="It feels desprecio, and still wants to protect the team.")
    answer.describe(None)
    for need, skill in (("partner_down", "revive"), ("partner_calling", "join_partner")):
        scene = {need: 1, "partner_distance": rng.randint(10, 20)}
        if skill in answer.decide(**scene, protect_rank=0, desprecio=1):
            hint = "The tree helps even while Protect team is inhibited. Make that branch ask for `protect_rank > 0`."
            raise Mistake(hint, right=f"Any skills but `{skill}`.")
        for rank, contento in ((2, 0), (1, 1)):
            if skill not in answer.decide(**scene, protect_rank=rank, contento=contento):
                raise Mistake(
                    "An ally that feels no desprecio must still help.", right=f"Skills with `{skill}`."
                )
