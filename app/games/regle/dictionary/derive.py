"""derive.py fr|en SOURCE_FOLDER SHARE_FOLDER OUTPUT_FOLDER

Writes the files that the build embeds. Each line of LANGUAGE.words is a headword, a space, and its marks:
core/words/lexicon.h says what they mean. The most familiar words come first. LANGUAGE.sounds and LANGUAGE.meanings
have a line for each of them, which is empty if its source is not in SHARE_FOLDER.
"""
import math
import re
import sys
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import meanings
import sounds
import wordplay

# No capital, digit, space, hyphen or apostrophe.
SIMPLE_WORD = re.compile("[a-zà-öø-ÿœ]+")
# Never drawn as a pilot word, since the table may be a class.
UNFIT_TO_DRAW = {"merde", "pisse", "fesse", "gueule", "queue", "culotte", "pussy", "breast", "corpse", "opium"}


@dataclass
class Word:
    marks: set[str] = field(default_factory=set)
    familiarity: float = 0


def fit_to_draw(spelling: str) -> bool:
    return 4 <= len(spelling) <= 9 and not spelling.endswith("s") and spelling not in UNFIT_TO_DRAW


def french_marks(tags: list[str]) -> set[str]:
    # A masculine that has a feminine form has no gender of its own in the list.
    genders = [1] if "is:fem" in tags else [0, 1] if "is:epi" in tags else [0]
    marks = {"mf"[gender] for gender in genders if "po:nom" in tags}
    marks |= {"MF"[gender] for gender in genders if "po:adj" in tags}
    groups = {tag[4] for tag in tags if re.match(r"po:v\d", tag)}
    marks |= {mark for group in groups for mark in "v" + group.replace("0", "3")}
    return marks | {"d" for tag in tags if tag == "po:adv"}


def feminine_endings(affixes: str) -> dict[str, list[tuple[str, str, str]]]:
    """By flag: what to strip from a masculine, what to add, and the pattern that it must end in."""
    endings: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    rule = re.compile(r"^SFX ([FGW]\S) (\S+) ([^/\s]+)\S* (\S+) is:fem is:sg", re.MULTILINE)
    for flag, strip, add, condition in rule.findall(affixes):
        endings[flag].append((strip.strip("0"), add.strip("0"), condition + "$"))
    return endings


def french(folder: Path) -> tuple[dict[str, Word], str]:
    words: dict[str, Word] = defaultdict(Word)
    compounds: set[str] = set()
    affixes = (folder / "fr.aff").read_text(encoding="utf-8")
    feminines = feminine_endings(affixes)
    for line in (folder / "fr.dic").read_text(encoding="utf-8").splitlines()[1:]:
        head, *tags = line.split()
        spelling, _, flags = head.partition("/")
        if "-" in spelling:
            compounds.add(spelling.lower())
        # "||" marks the symbol of a unit.
        if SIMPLE_WORD.fullmatch(spelling) and "||" not in flags and not {"po:err", "po:pfx", "po:sfx"} & set(tags):
            words[spelling].marks |= french_marks(tags)
            # A printed dictionary heads its article with both: "acteur, actrice". This list even has "plante" so.
            for strip, add, ending in (rule for flag in re.findall("..", flags) for rule in feminines[flag]):
                feminine = spelling.removesuffix(strip) + add
                if re.search(ending, spelling) and SIMPLE_WORD.fullmatch(feminine):
                    words[feminine].marks |= french_marks(tags + ["is:fem"]) & set("fF")

    # The list has no frequencies. But everyday words are short, go into compounds, and head large families.
    uses = Counter(part for compound in compounds for part in set(re.split("[-']", compound)))
    # A compound often starts with a verb, and ends with a thing.
    endings = Counter(re.split("[-']", compound)[-1] for compound in compounds)
    ordered = sorted(words)
    for spelling, word in words.items():
        root = re.sub("(?<=...)(eau|e|er|ir)$", "", spelling)
        family = bisect_left(ordered, root + "\uffff") - bisect_left(ordered, root)
        used = uses[spelling] + uses[spelling + "s"] + uses[spelling + "x"]
        noun = bool(word.marks & set("mf"))
        word.familiarity = 3 * bool(used) + math.log2(1 + used) + math.log2(min(family, 8)) + noun - 0.6 * len(spelling)
        ends = endings[spelling] + endings[spelling + "s"] + endings[spelling + "x"]
        if word.marks in ({"m"}, {"f"}) and ends >= 2 and used >= 3 and fit_to_draw(spelling):
            word.marks.add("!")

    header = affixes.split("SET ")[0].replace("# ", "")
    licence = Path("/usr/share/common-licenses/MPL-2.0")
    return words, header + (licence.read_text(encoding="utf-8") if licence.exists() else "")


def english(folder: Path) -> tuple[dict[str, Word], str]:
    words: dict[str, Word] = defaultdict(Word)
    notice = ""
    # The index files are in lower case throughout, so only these can tell a name from a word.
    for part, mark in {"noun": "n", "verb": "v", "adj": "a", "adv": "d"}.items():
        for line in (folder / f"data.{part}").read_text(encoding="latin-1").splitlines():
            if line.startswith(" "):
                notice += re.sub(r"^ +\d+ ?", "", line).rstrip() + "\n" if part == "noun" else ""
                continue
            fields = line.split()
            for written in fields[4:4 + 2 * int(fields[3], 16):2]:
                if SIMPLE_WORD.fullmatch(spelling := written.partition("(")[0]):
                    words[spelling].marks.add(mark)

    # How often each sense was met in a corpus. These kinds are animals, things, bodies, food, nature and plants.
    met: Counter[str] = Counter()
    concrete: Counter[str] = Counter()
    for line in (folder / "cntlist.rev").read_text(encoding="latin-1").splitlines():
        sense, _, count = line.split()
        spelling, _, kind = sense.partition("%")
        met[spelling] += int(count)
        if re.match("1:(05|06|08|13|17|20):", kind):
            concrete[spelling] += int(count)
    for spelling, word in words.items():
        word.familiarity = 2 * math.log2(1 + met[spelling]) + 3 * bool(concrete[spelling]) - 0.6 * len(spelling)
        if "n" in word.marks and concrete[spelling] >= max(6, 0.7 * met[spelling]) and fit_to_draw(spelling):
            word.marks.add("!")
    return words, notice


def main(language: str, source: str, share: str, output: str) -> None:
    words, licence = {"fr": french, "en": english}[language](Path(source))
    ranked = sorted(words, key=lambda spelling: (-words[spelling].familiarity, spelling))
    if language == "fr":
        # The list files it with the first group, for its ending.
        words["aller"].marks ^= set("13")
        known, meant = meanings.wiktionary(Path(share, "dictd"))
        said = sounds.french(ranked, known)
    else:
        said = sounds.english(ranked, Path(share, "pocketsphinx/model/en-us/cmudict-en-us.dict"))
        glosses = meanings.wordnet(Path(source))
        # All of them would take a fifth of the memory that both languages may have.
        meant = {spelling: meanings.shortened([glosses[spelling]]) for spelling in ranked[:30_000]}
    plays = wordplay.marks(said, ranked, Path(share, "dict", "french" if language == "fr" else "american-english"))
    parts = {"words": [f"{spelling} {''.join(sorted(words[spelling].marks | plays[spelling]))}" for spelling in ranked],
             "sounds": [said.get(spelling, "") for spelling in ranked],
             "meanings": [meant.get(spelling, "") for spelling in ranked]}
    for part, lines in parts.items():
        Path(output, f"{language}.{part}").write_bytes("".join(f"{line}\n" for line in lines).encode())
    Path(output, f"{language}.licence").write_bytes(licence.encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
