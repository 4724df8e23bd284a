"""guards.py BUILD_FOLDER CMAKE QMLLINT: the mistakes that the build and the linter must refuse."""
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD, CMAKE, QMLLINT = Path(sys.argv[1]), sys.argv[2], sys.argv[3]


def run(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)


class Guards(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.scratch)

    def include_from_the_table_layer(self, header):
        source, lists = self.scratch / "new.cpp", self.scratch / "lists.cmake"
        source.write_text(f'#include "{header}"\n')
        lists.write_text(f'include("{BUILD}/app/table/table.cmake")\nset(files "{source}")\n')
        return run(CMAKE, f"-Dlists={lists}", "-P", ROOT / "cmake/CheckLayer.cmake")

    def test_a_layer_sees_only_those_below_it(self):
        self.assertEqual(self.include_from_the_table_layer("app/ground/wording/language.h").returncode, 0)
        for header in ("app/shell/shell.h", "app/games/cities/kit.h"):
            refused = self.include_from_the_table_layer(header)
            self.assertNotEqual(refused.returncode, 0)
            self.assertIn(header, refused.stdout)

    def lint_a_field(self, field):
        shutil.copy(ROOT / ".qmllint.ini", self.scratch)
        screen = self.scratch / "Screen.qml"
        screen.write_text("import QtQuick\nimport Croupier.App\n"
                          f"Item {{ required property riseView view; width: view.{field} }}\n")
        # The qmllint of Qt 6.4 sometimes crashes.
        tries = (run(QMLLINT, "-I", BUILD / "modules", screen) for _ in range(20))
        return next(ended for ended in tries if ended.returncode >= 0)

    def test_a_misspelt_view_field_fails_qmllint(self):
        self.assertEqual(self.lint_a_field("round").returncode, 0)
        refused = self.lint_a_field("ronud")
        self.assertNotEqual(refused.returncode, 0)
        self.assertIn("ronud", refused.stdout)

    def test_an_entry_that_nothing_checks_does_not_compile(self):
        commands = json.loads((BUILD / "compile_commands.json").read_text())
        command = next(one["command"] for one in commands if "croupier_core.dir" in one["command"])
        compiler, *flags = shlex.split(command)
        includes = [f"-isystem{flags[index + 1]}" for index, flag in enumerate(flags) if flag == "-isystem"]
        checks = sorted(ROOT.glob("core/*/check.cpp"))
        self.assertTrue(checks)
        for check in checks:
            entries = check.with_name("entries.h")
            copy = self.scratch / entries.relative_to(ROOT)
            copy.parent.mkdir(parents=True)
            variant = r"using GameMove =\s+std::variant<"
            forgotten = 'struct Forgotten { static constexpr auto id = "forgotten"; };\n'
            copy.write_text(re.sub(variant, rf"{forgotten}\g<0>Forgotten, ", entries.read_text()))
            refused = run(compiler, "-std=c++20", "-fPIC", "-fsyntax-only", "-fmax-errors=3",
                          f"-I{self.scratch}", f"-I{ROOT}", *includes, check)
            self.assertRegex(refused.stdout, r"error: no match.*Checker.*Forgotten")


unittest.main(argv=sys.argv[:1])
