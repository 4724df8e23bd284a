"""kills.py PROGRAM KILLS [SEED]: kills the real program while it takes entries, and checks what it kept.

The game opens with moves that each read differently. Keys then undo them one after another, or redo
them, and each key is an entry. So the foot of the table tells how many entries the program has shown, without
its help: the pictures are learnt first, one key at a time.
"""
import contextlib
import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time

from screen import HEIGHT, WIDTH, Screen

MOVES = 24
UNDO, REDO = -1, 1
KEYS = {UNDO: "ctrl+z", REDO: "ctrl+y"}
KILLS_PER_DATABASE = 50


def require(condition, complaint):
    if not condition:
        sys.exit("FAILED: " + complaint)


def wait_for(condition, what):
    """The limit only turns a hang into a message."""
    limit = time.monotonic() + 240
    while not condition():
        require(time.monotonic() < limit, "waited in vain for " + what)
        time.sleep(0.002)


def standing(log):
    return sum(-1 if entry["do"] == "undo" else 1 for entry in log)


class Table:
    def __init__(self, program, screen, folder):
        self.program, self.screen, self.folder = program, screen, folder
        self.record = os.path.join(folder, "game.croupier.jsonl")
        self.data = os.path.join(folder, "data")
        header = {"format": "croupier-game", "version": 1, "game": "regle", "options": {"chips": 999},
                  "players": [{"name": "Ana"}, {"name": "Bo"}]}
        entries = [{"do": "pilot", "word": "chat"}]
        entries += [{"do": "adjust", "from": 1, "to": 2, "chips": n} for n in range(1, MOVES)]
        with open(self.record, "w", encoding="utf-8") as file:
            file.writelines(json.dumps(line) + "\n" for line in [header, *entries])

    def start_afresh(self):
        shutil.rmtree(self.data, ignore_errors=True)
        subprocess.run([self.program, "import", self.record, "--data-dir", self.data], check=True,
                       stdout=subprocess.DEVNULL)
        with contextlib.closing(sqlite3.connect(os.path.join(self.data, "croupier.sqlite"))) as database, database:
            database.execute("INSERT INTO settings VALUES ('animations', 'false')")

    @contextlib.contextmanager
    def running(self):
        """Opening the record again opens the stored game, which continues it."""
        process = subprocess.Popen([self.program, self.record, "--data-dir", self.data, "--size", f"{WIDTH}x{HEIGHT}"],
                                   env=self.screen.environment, stderr=subprocess.DEVNULL)
        try:
            yield
        finally:
            process.kill()
            require(process.wait() == -signal.SIGKILL, "the program had already ended")

    def checked_log(self):
        """From a copy, so that recovering the file is left to the program."""
        with tempfile.TemporaryDirectory(dir=self.folder) as copy:
            shutil.copytree(self.data, copy, dirs_exist_ok=True)
            with contextlib.closing(sqlite3.connect(os.path.join(copy, "croupier.sqlite"))) as database:
                require(database.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "the file is damaged")
                require(not database.execute("PRAGMA foreign_key_check").fetchall(), "a row has lost its game")
                rows = database.execute("SELECT number, entry FROM entries ORDER BY number").fetchall()
                counts = database.execute("SELECT entries FROM progress").fetchall()
        require(counts == [(len(rows),)], f"{len(rows)} entries are stored, but {counts} are counted")
        require([number for number, _ in rows] == list(range(1, len(rows) + 1)), "the log has a gap")
        return [json.loads(entry) for _, entry in rows]


def learn_pictures(table, screen):
    """How many moves stand, by picture. Two walks must agree, since a slow start can mislead one."""
    def step(direction):
        before = screen.strip()
        screen.xdotool("key", KEYS[direction]).wait()
        for _ in range(300):
            picture = screen.strip()
            time.sleep(0.01)
            if before != picture == screen.strip():
                return picture
        return None

    def walk(direction):
        pictures = [screen.strip()]
        while len(pictures) <= MOVES and (picture := step(direction)):
            pictures.append(picture)
        return pictures

    def learnt():
        screen.focus()
        # The last two clear the message that there is nothing to redo.
        screen.xdotool("key", *[KEYS[REDO]] * MOVES, KEYS[UNDO], KEYS[REDO]).wait()
        time.sleep(0.3)
        down = walk(UNDO)
        if len(set(down)) == MOVES + 1 and walk(REDO) == down[::-1]:
            known.update({picture: MOVES - index for index, picture in enumerate(down)})
        return known

    known = {}
    table.start_afresh()
    with table.running():
        wait_for(learnt, "the table to answer Undo and Redo")
    return known


def kill_while_playing(table, screen, pictures, start, chance):
    """Returns how many entries the screen had shown, and their kind."""
    direction = UNDO if start > MOVES / 2 else REDO
    wanted, delay = chance.randint(1, 6), chance.uniform(0, 0.04)
    shown, typist = 0, None

    def watch():
        nonlocal shown, typist
        if typist is None or typist.poll() is not None:
            typist = screen.xdotool("key", "--delay", "24", *[KEYS[direction]] * 8)
        shown = max(shown, (pictures.get(screen.strip(), start) - start) * direction)
        return shown >= wanted

    with table.running():
        wait_for(lambda: pictures.get(screen.strip()) == start, "the table to open as it was stored")
        wait_for(screen.focus, "the window")
        wait_for(watch, "entries to show")
        moment = time.monotonic() + delay
        while time.monotonic() < moment:
            watch()
            time.sleep(0.0005)
        watch()
    typist.wait()
    return shown, "undo" if direction == UNDO else "redo"


def main(program, kills, seed="1"):
    chance = random.Random(seed)
    total_shown = ahead = 0
    with tempfile.TemporaryDirectory() as folder, Screen(folder) as screen:
        table = Table(program, screen, folder)
        empty = screen.strip()
        pictures = learn_pictures(table, screen)
        for kill in range(int(kills)):
            if kill % KILLS_PER_DATABASE == 0:
                table.start_afresh()
                log = table.checked_log()
            wait_for(lambda: screen.strip() == empty, "the last window to go")
            shown, kind = kill_while_playing(table, screen, pictures, standing(log), chance)
            before, log = log, table.checked_log()
            added = log[len(before):]
            require(log[:len(before)] == before, f"kill {kill + 1} changed earlier entries")
            require(len(added) >= shown, f"kill {kill + 1}: {shown} entries were shown, {len(added)} are stored")
            require(all(entry["do"] == kind for entry in added), f"kill {kill + 1} left {added}")
            total_shown += shown
            ahead += len(added) > shown
            if (kill + 1) % KILLS_PER_DATABASE == 0 or kill + 1 == int(kills):
                print(f"{kill + 1} kills: all {total_shown} entries shown were kept; "
                      f"{ahead} kills fell between a commit and its frame", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
