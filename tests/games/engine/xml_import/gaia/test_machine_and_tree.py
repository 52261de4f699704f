import pytest

from games.app.catalogue import GAMES, load_game
from games.engine.authoring.checking import check_file
from games.engine.errors import InputError
from games.tanks.game import Tanks

FAR, OK, NEAR = 30, 10, 2  # distances


def state(name, action, initial=False, **fields):
    more = "".join(f"<S_{key}>{value}</S_{key}>" for key, value in fields.items())
    start = "YES" if initial else "NO"
    return f'<State Initial="{start}"><S_Name>{name}</S_Name><S_Action>{action}</S_Action>{more}</State>\n'


def transition(origin, target, *events, kind="BASIC", more=""):
    listed = "".join(f"<Event><ID>{event}</ID><Type>{kind}</Type></Event>" for event in events)
    ends = f"<T_Origin>{origin}</T_Origin><T_Destination>{target}</T_Destination>"
    return f"<Transition><T_Name>t</T_Name>{ends}<Events>{listed}</Events>{more}</Transition>\n"


def machine(states, transitions, variant="CLASSIC", probabilistic="NO", most=""):
    """The states start on line 4, one to a line, and the transitions follow after a line's gap."""
    return (
        '<?xml version="1.0" encoding="utf-8" ?>\n'
        f'<FSM_Machine><FSMtype Probabilistic="{probabilistic}">{variant}</FSMtype><FSMid>m</FSMid>\n'
        f"<Fsm {most}><Callback>Look</Callback><States>\n{''.join(states)}</States><Transitions>\n"
        f"{''.join(transitions)}</Transitions></Fsm></FSM_Machine>"
    )


STATES = [state("IR", "MOVERSE", True, outAction="Aim"), state("ATAQUE", "Shoot", inAction="NULL", Fsm="")]
TRANSITIONS = [
    transition("IR", "ATAQUE", "DISTANCIA_OK", "DEMASIADO_CERCA"),
    transition("ATAQUE", "IR", "DISTANCIA_NO_OK"),
]
PLAIN = machine(STATES, TRANSITIONS)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("ATAQUE", "CAÑÓN").encode("cp1252"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.lower(),
        "<!-- first -->\n"
        + PLAIN.replace(">IR<", "><!-- a -->\n IR <!-- b --><").replace("<Event>", "<!----><Event>"),
    ],
)
def test_a_machine_fires_on_any_of_a_transitions_events_however_it_was_saved(load, drive, data):
    assert drive(load(data), FAR, NEAR, OK, FAR, OK) == ["chase", "aim fire", "fire", "chase", "aim fire"]


def test_a_transition_to_the_same_state_does_not_leave_it(load, drive):
    brain = load(machine(STATES, [transition("IR", "IR", "tooClose"), *TRANSITIONS]))
    assert drive(brain, NEAR, OK) == ["chase", "aim fire"]


def test_latency_is_in_milliseconds(load, drive):
    brain = load(machine([state("IR", "Move", True, Latency=2000), STATES[1]], TRANSITIONS, "INERTIAL"))
    assert drive(brain, OK, OK, OK) == ["chase", "chase", "fire"]


def test_probability_is_a_percentage(load):
    transitions = [transition("IR", "ATAQUE", "tooFar", more="<Probability>25</Probability>")]
    [only] = load(machine(STATES, transitions, probabilistic="YES")).outline["states"][0]["transitions"]
    assert only["chance"] == 0.25


def test_a_pushed_state_is_left_when_none_of_its_transitions_matches(load, drive):
    states = [
        state("IR", "Move", True, Priority=0),
        state("ATAQUE", "Shoot"),
        state("HUIR", "MoveBack", Priority=5),
    ]
    transitions = [
        TRANSITIONS[0],
        transition("ATAQUE", "HUIR", "tooClose", kind="STACKABLE"),
        transition("HUIR", "HUIR", "tooClose"),
    ]
    brain = load(machine(states, transitions, "STACK_BASED"))
    assert drive(brain, OK, NEAR, NEAR, FAR, FAR) == ["fire", "retreat", "retreat", "fire", "fire"]


def test_a_stackable_event_towards_a_lower_priority_is_an_ordinary_transition(load, drive):
    states = [state("IR", "Move", True, Priority=3), state("ATAQUE", "Shoot", Priority=1)]
    brain = load(machine(states, [transition("IR", "ATAQUE", "tooClose", kind="STACKABLE")], "STACK_BASED"))
    assert drive(brain, FAR, NEAR, FAR) == ["chase", "fire", "fire"]


def test_concurrent_states_share_out_their_credits_up_to_the_maximum(load, drive):
    states = [
        state("IR", "Move", True, Credits=3),
        state("A", "Aim", Credits=0),
        state("B", "Shoot", Credits=0),
    ]
    transitions = [transition("IR", "A", "tooFar"), transition("IR", "B", "tooClose")]
    brain = load(machine(states, transitions, "CONCURRENT_STATES", most='MaxConcurrent="2"'))
    assert drive(brain, FAR, NEAR, FAR, NEAR) == ["chase aim", "chase aim", "chase aim", "aim fire"]


def test_a_submachine_runs_until_none_of_its_transitions_matches(load, drive, tmp_path):
    inner_ways = [transition("IR", "IR", "shootingRange"), transition("IR", "ATRAS", "tooClose")]
    (tmp_path / "sub.xml").write_text(
        machine([state("IR", "Shoot", True), state("ATRAS", "MoveBack")], inner_ways)
    )
    outer = [state("IR", "Move", True), state("ATAQUE", "ActivateSpin", Fsm=r"\Assets\Parser\sub.xml")]
    brain = load(machine(outer, TRANSITIONS))
    assert str(tmp_path / "sub.xml") in brain.files
    (tmp_path / "sub.xml").unlink()  # what a replay stores stands alone
    assert drive(brain, OK, OK, NEAR, NEAR, OK, FAR) == ["fire", "fire", "retreat", "spin", "spin", "chase"]


def test_a_submachine_that_includes_itself_is_refused(load, tmp_path):
    (tmp_path / "sub.xml").write_text(machine([state("X", "Aim", True, Fsm="brain.xml")], []))
    with pytest.raises(
        InputError, match=r"sub\.xml:4: .*includes itself: brain\.xml > sub\.xml > brain\.xml"
    ):
        load(machine([state("Y", "Aim", True, Fsm="sub.xml")], []))


def test_users_extend_the_bindings_in_their_folder_or_beside_the_file(load, drive, tmp_path, home):
    (home / "tanks").mkdir(parents=True)
    (home / "tanks" / "bindings.yaml").write_text(
        "kind: bindings\nactions: {BAILAR: [spin, fire], Move: wander}"
    )
    (tmp_path / "bindings.yaml").write_text(
        "kind: bindings\nconditions: {LEJOS: distance > 20}\nactions: {Move: circle}"
    )
    brain = load(machine([state("A", "Move", True), state("B", "BAILAR")], [transition("A", "B", "LEJOS")]))
    assert drive(brain, OK, FAR) == ["circle", "spin fire"]


def test_check_warns_at_the_lines_of_the_xml(tmp_path):
    (tmp_path / "m.xml").write_text(machine([*STATES, state("SOLO", "Aim", Latency=5)], TRANSITIONS))
    warnings = check_file(tmp_path / "m.xml", Tanks(), list(GAMES), load_game).warnings
    assert [warning.split("m.xml")[1] for warning in warnings] == [
        ":6: <S_Latency> does nothing unless <FSMtype> is INERTIAL",
        ":6: state 'solo' is unreachable: no transition leads to it",
    ]


def node(name, *children, kind="node"):
    below = f"<Child_Nodes>{''.join(children)}</Child_Nodes>" if children else ""
    return f"\n<CN><CN_Type>{kind}</CN_Type><CN_Name>{name}</CN_Name>{below}</CN>"


def forest(root, **others):
    trees = "".join(
        f'<Tree Root="{"YES" if name == "Root" else "NO"}"><Name>{name}</Name><Child_Nodes>{top}</Child_Nodes></Tree>'
        for name, top in ({"Root": root} | others).items()
    )
    return f"<BT><BTid>t</BTid><Bt><Trees>{trees}</Trees></Bt></BT>"


def test_a_tree_uses_named_trees_and_bound_leaves(load, drive):
    closing = node("sequence", node("tooFar"), node("Move"))
    root = node("fallback", node("Close", kind="tree"), node("sequence", node("isStopped"), node("DISPARAR")))
    brain = load(forest(root, Close=closing))
    assert drive(brain, FAR, OK) + drive(brain, OK, speed=3) == ["chase", "aim fire", ""]


def test_every_gaia_node_has_its_twin(load):
    branches = [
        node(name, node("Aim"), node("StopSpin")) for name in ("parallel", "race", "random(1, 3)", "while")
    ]
    wrappers = [node(name, node("Wait(0.5)")) for name in ("repeat", "repeat(2)", "not", "mute")]
    nodes = load(forest(node("sequence", *branches, *wrappers))).outline["nodes"]
    assert [entry["label"] for entry in nodes if entry["depth"] == 1] == [
        *("parallel 2 of 2", "race", "random 1:3", "reactive_sequence"),
        *("repeat", "repeat 2", "inverter", "force_success"),
    ]


LAUGHS = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>\n<BT>&b;</BT>'


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (PLAIN.replace("MOVERSE", "MOVERZE"), ":4: unknown action 'MOVERZE'; did you mean 'MOVERSE'?"),
        (
            PLAIN.replace("_NO_OK", "_NOOK"),
            ":8: unknown event 'DISTANCIA_NOOK'; did you mean 'DISTANCIA_NO_OK'?",
        ),
        (PLAIN.replace("n>ATAQUE</T_D", "n>ATAQE</T_D"), ":7: unknown state 'ATAQE'; did you mean 'ATAQUE'?"),
        (
            PLAIN.replace("S_outAction", "S_outActon"),
            ":4: in <State>: unknown element 'S_outActon'; did you mean",
        ),
        (PLAIN.replace("CLASSIC", "FUZZY"), ":2: in <FSMtype>: unknown value 'FUZZY'"),
        (PLAIN.replace('"YES"', '"NO"'), ':3: one state needs Initial="YES", and 0 have it'),
        (PLAIN.replace("ATAQUE</S_Name", "ir</S_Name"), ":5: a second state 'ir'"),
        (PLAIN.replace("<S_Fsm>", "<S_Fsm>gone.xml"), ":5: there is no submachine 'gone.xml'"),
        (
            machine([state("A", "Aim", True, Latency="1,5")], [], "INERTIAL"),
            ":4: in <S_Latency>: '1,5' is not a number",
        ),
        (PLAIN[:-5], ":9: not valid XML"),
        (forest(node("sequense", node("Aim"))), ":2: unknown node 'sequense'; did you mean 'sequence'?"),
        (forest(node("not", node("toofarr"))), ":3: unknown node 'toofarr'; did you mean 'tooFar'?"),
        (forest(node("Ame", kind="tree"), Aim=node("Aim")), ":2: unknown subtree 'ame'; did you mean 'aim'?"),
        (
            forest(node("A", kind="tree"), A=node("not", node("A", kind="tree"))),
            ":4: subtree 'a' includes itself",
        ),
        (forest(node("Root", kind="tree")), ":2: the root tree 'Root' includes itself"),
        (LAUGHS, ":1: a DOCTYPE, and the entities in one, are not supported"),
        ("<a>" * 5000 + "</a>" * 5000, ":1: more than 100,000 elements or 64 levels"),
        ("<svg/>", ":1: unknown root element 'svg'"),
        ("", ":2: not valid XML"),
    ],
    ids=lambda value: value if value.startswith(":") else "",
)
def test_a_mistake_names_the_file_and_the_line(load, data, message):
    with pytest.raises(InputError) as caught:
        load(data)
    assert f"brain.xml{message}" in str(caught.value)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (PLAIN.replace("<S_Name>", '<S_Name Initial="YES">'), "in <S_Name>: unknown attribute 'Initial'"),
        (PLAIN.replace("<ID>", '<ID not="YES">'), "in <ID>: unknown attribute 'not'"),
        (PLAIN.replace("Shoot<", "Shoot<Aim/><"), "in <S_Action>: unknown element 'Aim'"),
        (PLAIN.replace("<Events>", "<Events>tooFar"), "in <Events>: the text 'tooFar' means nothing here"),
        (
            PLAIN.replace('Initial="NO"', 'Initial="YES" initial="NO"'),
            "the attribute 'initial' is given twice",
        ),
        (machine(STATES, TRANSITIONS, probabilistic="maybe"), "unknown value 'maybe'"),
        (forest(node("Shoot")).replace("<CN_Name>", '<CN_Name times="3">'), "unknown attribute 'times'"),
        (
            machine(STATES, TRANSITIONS, most='MaxConcurrent="2"').replace(
                "<States>", "<MaxConcurrent>3</MaxConcurrent><States>"
            ),
            "'MaxConcurrent' is given twice",
        ),
    ],
)
def test_nothing_is_accepted_and_then_ignored(load, data, message):
    with pytest.raises(InputError) as caught:
        load(data)
    assert message in str(caught.value)
