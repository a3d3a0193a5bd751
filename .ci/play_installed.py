"""Check that an installed Tablehand holds every file of the checkout, and plays a scene of each game."""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

FOLDERS = ["assistant", "config", "prompts", "rules", "tools"]
SCENES = {
    "denial-of-service": [
        ("Kestrel takes five harm", "apply_harm", "reboot"),
        ("how does overload work?", "lookup_rule", "System Overload"),
        ("undo", "undo", "Undone"),
    ],
    "deniable": [("roll Stealth", "roll_skill", "Stealth"), ("give me a new mission", "new_mission", "")],
}

tracked = subprocess.check_output(["git", "-C", sys.argv[1], "ls-files", *FOLDERS], text=True).splitlines()
missing = [name for name in tracked if not Path(sysconfig.get_path("purelib"), "tablehand", name).exists()]
assert not missing, f"not installed: {missing}"

command = Path(sys.executable).with_name("tablehand")
with tempfile.TemporaryDirectory() as home:
    env = os.environ | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
    for game, scene in SCENES.items():
        subprocess.run([command, "new", game, "--game", game, "--sample"], env=env, check=True)
        requests = "".join(json.dumps({"say": words}) + "\n" for words, *_ in scene)
        printed = subprocess.check_output([command, "pipe", "--campaign", game], input=requests, env=env, text=True)
        for (words, tool, expected), answer in zip(scene, map(json.loads, printed.splitlines()), strict=True):
            print(f"› {words}\n{answer['reply']}")
            assert [(call["tool"], call["ok"]) for call in answer["calls"]] == [(tool, True)]
            assert expected in answer["reply"]
