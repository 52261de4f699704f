"""A class's work, as a learning platform's download unpacks."""

import io
import zipfile

from games.engine.files.folders import DATA

MACHINE, TREE = ((DATA / f"tanks/starters/{kind}.yaml").read_text(encoding="utf-8") for kind in ("fsm", "bt"))
CODE = "def decide(senses, memory):\n    return ['chase', 'aim', 'fire']\n"
NETWORK = (DATA / "tanks/brains/clone.safetensors").read_bytes()
APPLE_DOUBLE = b"\0\5\26\7\0\2\0\0Mac OS X        "
XML = '<root BTCPP_format="4"><BehaviorTree ID="a"><Sequence><aim/><fire/></Sequence></BehaviorTree></root>'


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


# Each student's files, and the name under which they enter or the words that say why not.
ENTER = {
    "Élève 01": ({"tank.yaml": MACHINE}, "tank"),
    "L'élève 02": ({"tank.yaml": TREE, "report.pdf": b"%PDF-1.7", "README.md": "# My tank\n"}, "tank"),
    "Student 03": ({"tank.yaml.txt": MACHINE.encode("utf-16")}, "tank"),
    "Student 04": (
        {"TANK.YML": TREE.replace("\n", "\r\n"), "Thumbs.db": b"\0\1", "desktop.ini": "[x]"},
        "TANK",
    ),
    "Student 05": ({"tank (1).py": CODE, "__pycache__/tank.pyc": b"\0"}, "tank (1)"),
    "Student 06": ({"tank.py.txt": CODE.encode("utf-8-sig")}, "tank"),
    "Student 07": (
        {"hw.zip": zipped({"hw/tank.yaml": TREE, "__MACOSX/hw/._tank.yaml": APPLE_DOUBLE})},
        "tank",
    ),
    "Student 08": (
        {"src/main.py": f"import aiming\n{CODE}", "src/aiming.py": "import sums", "src/sums.py": ""},
        "main",
    ),
    "Student 09": ({"mytank": MACHINE}, "mytank"),
    "Student 10": ({"tank.txt": TREE, "notes.txt": "I ran out of time: sorry\n"}, "tank"),
    "Student 11": ({"brain.safetensors": NETWORK, "progress.csv": "steps\n"}, None),
    "学生": ({"坦克.yaml": MACHINE}, "坦克"),
    "Student 13": (
        {"a.yaml": f"{TREE}name: <b>=Killer</b>\n", "a.yaml~": TREE, ".DS_Store": b"\0"},
        "<b>=Killer</b>",
    ),
    "Student 14": ({"tree.xml": XML}, "tree"),
    "Student 15": ({"tank.py": MACHINE}, "tank"),
    "Student 16": ({"c++ & [x].yaml": TREE, "env/pyvenv.cfg": "", "env/lib/six.py": ""}, "c++ & [x]"),
    "Student 17": ({"a.zip": zipped({"b.zip": zipped({"dir\\tank.yaml.yaml": TREE})})}, "tank"),
    "Student 18": ({"a.zip": zipped({"../../tank.yaml": MACHINE})}, "tank"),
    "Student 19": ({"net.bin": NETWORK}, "net"),
}
LEFT_OUT = {
    "Student 20": (
        {"tank.docx": zipped({"[Content_Types].xml": ""})},
        "tank.docx: this is a word processor's",
    ),
    "Student 21": ({"tank.yaml": "{\\rtf1\\ansi kind: fsm}"}, "save it as plain text"),
    "Student 22": (
        {"tank.yaml": TREE.replace("chase", "chace"), "essay.pdf": b"%PDF-"},
        "did you mean 'chase'",
    ),
    "Student 23": ({"tank.txt": CODE}, "looks like Python"),
    "Student 24": ({"tank.rar": b"Rar!\x1a\x07"}, "unpack it first"),
    "Student 25": ({".DS_Store": b"\0"}, "there is nothing in it"),
    "Student 26": ({"tank.zip": zipped({"tank.yaml": TREE})[:-30]}, "tank.zip: this is not a zip file"),
    "Student 27": ({"tank.yaml": TREE.replace("tanks", "squad")}, "for 'squad', not 'tanks'"),
    "Student 28": ({"tank.ipynb": '{\n "cells": []}'}, "notebook"),
    "Student 29": ({"tank.yaml": ""}, "tank.yaml:1: the file is empty"),
    "Student 30": ({"tank.zip": zipped({"tank.yaml": b" " * 2**25})}, "would unpack to more than"),
}


def files():
    found = {"__MACOSX/._Student": APPLE_DOUBLE}
    for number, (student, (handed_in, _)) in enumerate((ENTER | LEFT_OUT).items()):
        folder = f"AI 101-Tanks-77/{student}_{4100 + number}_assignsubmission_file_"
        found |= {f"{folder}/{name}": contents for name, contents in handed_in.items()}
    return found


def write(folder, contents):
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
