"""reader.py PROGRAM: plays a round of each game as a screen reader would, through AT-SPI and nothing else.

Run it with a display and a session bus of its own.
"""
import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

HERE = os.path.dirname(__file__)
heard = []


def wait_for(find, what):
    limit = time.monotonic() + 90
    while not (found := find()):
        if time.monotonic() > limit:
            shown = "\n".join(f"{each.getRoleName()}: {each.name}" for each in controls())
            sys.exit(f"FAILED: waited in vain for {what}. Heard {heard}, and the window has:\n{shown}")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return found


def walk(parent):
    for child in parent:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from walk(child)


def controls():
    """In reading order. One may go while it is being read."""
    try:
        return [each for application in pyatspi.Registry.getDesktop(0) if application for each in walk(application)]
    except GLib.Error:
        return []


def named(pattern, role):
    return [each for each in controls() if re.search(pattern, each.name) and role(each.getRoleName())]


def press(pattern):
    def find():
        found = named(pattern, lambda role: "button" in role or role == "page tab")
        return [each for each in found if each.getState().contains(pyatspi.STATE_ENABLED)]

    action = wait_for(find, "a button like " + pattern)[-1].queryAction()
    action.doAction([action.getName(index) for index in range(action.nActions)].index("Press"))
    time.sleep(0.2)


def hear(event):
    if event.type == "object:announcement":
        heard.append(event.any_data)
    elif event.detail1:
        # Something else that appeared may have gone again.
        with contextlib.suppress(GLib.Error):
            heard.extend([event.source.name] if event.source.getRoleName() == "notification" else [])


def play(program, folder, game):
    record = os.path.join(folder, game["record"][0]["game"] + ".jsonl")
    game["record"][0].update(format="croupier-game", version=1)
    with open(record, "w", encoding="utf-8") as file:
        file.writelines(json.dumps(line) + "\n" for line in game["record"])
    with subprocess.Popen([program, record, "--data-dir", folder, "--lang", "en", "--size", "1024x700"]) as running:
        try:
            wait_for(lambda: named("^Undo", lambda role: "button" in role), "the table")
            buttons = [each.name for each in named("", lambda role: "button" in role)]
            if not (buttons[0] == "Back" and buttons[-1].startswith("Undo") and all(buttons)):
                sys.exit(f"FAILED: these are out of order, or have no name: {buttons}")
            heard.clear()
            for pattern in game["presses"]:
                press(pattern)
            wait_for(lambda: any(re.search(game["announced"], text) for text in heard), game["announced"])
        finally:
            running.kill()
    wait_for(lambda: not controls(), "the window to go")


def main(program):
    os.environ.update(QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", QT_QPA_PLATFORM="xcb")
    pyatspi.Registry.registerEventListener(hear, "object:state-changed:showing", "object:announcement")
    with open(os.path.join(HERE, "rounds.json"), encoding="utf-8") as file, tempfile.TemporaryDirectory() as folder:
        for game in json.load(file):
            play(program, folder, game)


if __name__ == "__main__":
    main(*sys.argv[1:])
