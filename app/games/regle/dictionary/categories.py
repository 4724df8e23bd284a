"""categories.py fr|en OUTPUT_FOLDER

Compiles the lists in categories/ against LANGUAGE.words. core/words/categories.h describes the lines of the result.
"""
import re
import sys
import unicodedata
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Category:
    sort: str
    parents: list[str]
    fields: dict[str, str]


def read(folder: Path) -> dict[str, Category]:
    categories = {}
    for file in sorted(folder.glob("*.txt")):
        for block in file.read_text(encoding="utf-8").replace("\n  ", " ").strip().split("\n\n"):
            head, *lines = block.splitlines()
            sort, name, *within = head.split()
            fields = {key: value.strip() for key, _, value in (line.partition(":") for line in lines)}
            categories[name] = Category(sort, within[1:], fields)
    return categories


def plain(word: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFD", word.lower().replace("œ", "oe").replace("æ", "ae")))


def compiled(folder: Path, language: str, places: dict[str, int]) -> list[str]:
    categories = read(folder)

    def around(name: str) -> set[str]:
        return {name}.union(*map(around, categories[name].parents))

    members: dict[str, set[str]] = {name: set() for name in categories}
    for name, category in categories.items():
        for wider in around(name):
            members[wider].update(filter(None, category.fields[language].split(", ")))
    lines = []
    for name, category in categories.items():
        listed = sorted(places[word] for word in members[name] if word in places)
        others = {plain(word) for word in members[name] if word not in places}
        others -= {plain(word) for word in members[name] if word in places}
        lines.append("\t".join([name, category.sort[0], " ".join(sorted(around(name))),
                                *category.fields["name"].split(" / "), category.fields["said"],
                                " ".join(map(str, listed)), " ".join(sorted(others))]))
    return lines


def main(language: str, output: str) -> None:
    words = Path(output, f"{language}.words").read_text(encoding="utf-8").splitlines()
    places = {line.partition(" ")[0]: place for place, line in enumerate(words)}
    lines = compiled(Path(__file__).with_name("categories"), language, places)
    Path(output, f"{language}.categories").write_bytes("".join(f"{line}\n" for line in lines).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
