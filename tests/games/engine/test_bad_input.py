"""Whatever is done to a file, it is read or refused in one line."""

import copy
import json
import re

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks import bombs
from games.app.cli import run
from games.engine.brains.loading import read_definition
from games.engine.files import formats
from games.engine.replay import records
from games.tanks.game import Tanks
from tests.games.engine.readers import JSON, READERS, TEXT, XML, YAML, refusal

ODD_VALUES = (
    0,
    -1,
    0.5,
    1e308,
    1e-320,
    10**25,
    True,
    None,
    "",
    "x",
    "\ud800",
    [],
    [[]],
    ["x"],
    {},
    {"x": None},
)
ODD_WORDS = ("", "0", "-1", "1e999", "1e18", "nan", "0,5", "NULL", "Root", "²", "&amp;", "repeat(0)", "../..")
GONE = object()


def seeded(examples):
    checks = list(HealthCheck)
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=checks
    )


def places(value, way=()):
    inside = (
        value.items() if isinstance(value, dict) else enumerate(value[:2]) if isinstance(value, list) else ()
    )
    for key, part in inside:
        yield (*way, key)
        yield from places(part, (*way, key))


def changed(value, place, new):
    value = holder = copy.deepcopy(value)
    for key in place[:-1]:
        holder = holder[key]
    if new is GONE:
        del holder[place[-1]]
    else:
        holder[place[-1]] = new
    return json.dumps(value, indent=0).encode()  # which is YAML too


@pytest.mark.parametrize("name", READERS)
def test_with_any_stretch_of_bytes_replaced(name, tmp_path):
    reader, good = READERS[name], READERS[name].specimen()
    assert refusal(reader, good, tmp_path) is None

    @seeded(20)
    @given(st.integers(0, len(good)), st.integers(0, 8) | st.just(len(good)), st.binary(max_size=4))
    def check(start, length, new):
        refusal(reader, good[:start] + new + good[start + length :], tmp_path)

    check()


@pytest.mark.parametrize("name", YAML | JSON)
def test_with_any_value_replaced_or_left_out(name, tmp_path):
    reader = READERS[name]
    good = (json.loads if name in JSON else yaml.safe_load)(reader.specimen())

    @seeded(25)
    @given(st.sampled_from(list(places(good))), st.sampled_from([GONE, *ODD_VALUES]))
    def check(place, new):
        message = refusal(reader, changed(good, place, new), tmp_path)
        assert message is None or name in JSON or re.search(r"\.yaml:\d+: ", message)

    check()


@pytest.mark.parametrize("name", XML)
def test_with_any_text_or_attribute_replaced(name, tmp_path):
    good = READERS[name].specimen().decode()

    @seeded(30)
    @given(
        st.sampled_from(list(re.finditer(r'(?<=>)[^<\n]+|(?<==")[^"]+', good))), st.sampled_from(ODD_WORDS)
    )
    def check(old, new):
        message = refusal(READERS[name], (good[: old.start()] + new + good[old.end() :]).encode(), tmp_path)
        assert message is None or re.search(r"\.xml:\d+: ", message)

    check()


@pytest.mark.parametrize("name", YAML | XML)
def test_however_it_is_saved_it_reads_the_same_line_for_line(name, tmp_path):
    good, path = TEXT[name].specimen(), tmp_path / TEXT[name].file

    @seeded(6)
    @given(
        st.sampled_from(["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        st.sampled_from(["\r\n", "\r", "  \n", "\t\r\n"]),
    )
    def check(encoding, line_end):
        saved = good.decode().replace("\n", line_end).encode(encoding)
        assert read_definition(Tanks(), saved, path) == read_definition(Tanks(), good, path)

    check()


@pytest.mark.parametrize("name", YAML)
def test_a_misspelt_key_gets_its_line_and_the_right_name(name, tmp_path):
    good = YAML[name].specimen().decode()
    key = list(re.finditer(r"(?m)^[a-z_]{4,}(?=:)", good))[-1]
    message = refusal(YAML[name], f"{good[: key.end()]}x{good[key.end() :]}".encode(), tmp_path)
    line = good.count("\n", 0, key.start()) + 1
    assert message.endswith(f":{line}: unknown key '{key[0]}x'; did you mean '{key[0]}'?")


@pytest.mark.parametrize("name", bombs.BOMBS)
def test_a_bomb_is_refused(name, tmp_path, capsys):
    assert run(bombs.write(name, tmp_path)) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert name in line
    assert bombs.BOMBS[name].refusal in line.partition(name)[2]


@pytest.mark.parametrize("name", ["network", "checkpoint", "onnx", "replay"])
def test_a_file_from_a_newer_version_is_refused_by_name(name, tmp_path):
    first = formats.REPLAY_SIGNATURE + bytes([records.FORMAT_VERSION])
    newer = re.sub(rb'(version\\?": )1', rb"\g<1>7", READERS[name].specimen()).replace(
        first, first[:-1] + b"\7"
    )
    message = refusal(READERS[name], newer, tmp_path)
    assert re.search(f"{READERS[name].file}: .* format 7; it needs a newer Mindfield", message)


@pytest.mark.parametrize(
    ("name", "place", "new"),
    [
        ("replay header", ("setup", "game"), []),
        ("replay header", ("setup", "seed"), 1e308),
        ("replay header", ("setup", "entrants"), ""),
        ("replay header", ("setup", "agents"), ""),
        ("replay header", ("setup", "agents", 1, "entrant"), []),
        ("replay header", ("setup", "agents", 1, "team"), 0.5),
        ("replay header", ("setup", "rotation"), None),
        ("replay frames", ("layout", "commands", 1, 0), 10**25),
        ("replay outcome", ("winner",), 9),
        ("checkpoint description", ("steps",), None),
        ("checkpoint description", ("course", "teacher"), -1),
        ("checkpoint description", ("course", "maps"), [[]]),
        ("checkpoint description", ("course", "seconds"), "x"),
    ],
)
def test_values_that_a_search_found_to_crash_a_reader(name, place, new, tmp_path):
    assert "damaged" in refusal(JSON[name], changed(json.loads(JSON[name].specimen()), place, new), tmp_path)


def test_a_zip_with_a_nameless_file_in_it(tmp_path):
    nameless = READERS["zip"].specimen().replace(b"one/", b"\0ne/")
    assert "damaged" in refusal(READERS["zip"], nameless, tmp_path)


@pytest.mark.parametrize("word", [b"distance", b"senses"])
def test_an_onnx_file_whose_names_are_not_text(word, tmp_path):
    spoilt = READERS["onnx"].specimen().replace(word, b"\x96" + word[1:])
    assert "damaged" in refusal(READERS["onnx"], spoilt, tmp_path)
