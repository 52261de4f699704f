import json

from ai.emotion import AffectiveModule, Chronicle, Event


def test_it_keeps_a_minute_of_levels_and_ranks_and_the_path_of_each_event(shepherd):
    chronicle = Chronicle(AffectiveModule(shepherd()))
    chronicle.advance(1)
    chronicle.feel(Event("kick", seconds=2))
    chronicle.feel(Event("gate_open"))  # it changes nothing, since the dog cannot feel distress
    chronicle.feel(Event("gate_shut"))
    chronicle.advance(1)
    thoughts = json.loads(json.dumps(chronicle.thoughts()))
    past, (kick, gate) = thoughts["affect"]["past"], thoughts["affect"]["events"]
    assert past["levels"] == [[0, 30, 27], [0, 40, 36]]
    assert past["ranks"] == [[1, 1, 1], [2, 0, 0]]
    assert (kick["cause"], kick["changes"]) == ("kicked for 2 s", {"cross": 0.4})
    assert gate["reached"] == {"shut_gate": 0.6, "herd": 0.6}
    assert thoughts["inhibited"] == ["herd"]
    chronicle.advance(100)
    assert len(chronicle.thoughts()["affect"]["past"]["levels"][0]) == 61
