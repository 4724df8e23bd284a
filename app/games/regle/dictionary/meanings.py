"""What the words mean, in a line each."""
import gzip
import re
import textwrap
from collections import Counter, defaultdict
from pathlib import Path


def shortened(senses: list[str]) -> str:
    text = " · ".join(senses)
    return text if len(text) <= 110 else textwrap.shorten(text, 110, placeholder="…")


def wiktionary(folder: Path) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Each French word's pronunciations and meaning. FreeDict's translating dictionaries each have some of them."""
    said: dict[str, list[str]] = defaultdict(list)
    senses: dict[str, Counter[str]] = defaultdict(Counter)
    for file in sorted(folder.glob("freedict-fra-*.dict.dz")):
        text = gzip.decompress(file.read_bytes()).decode()
        # Those from other sources have no definitions, and a less careful IPA.
        parts = re.split(r"^(.+?)((?: /[^/\n]+/)+)(?: <.*>)?$", text, flags=re.M) if "WikDict" in text[:200] else []
        for head, ipa, body in zip(parts[1::3], parts[2::3], parts[3::3]):
            said[head] += [way for way in re.findall("/([^/]+)/", ipa) if way not in said[head]]
            # A translation comes first, and then its definition.
            lines = body.strip().splitlines()[1:]
            senses[head].update(each for each in lines if re.fullmatch(r"[A-ZÀÂÉÈÊÎÔŒ][^{}|<>\[\]]{3,}", each))
    # The main senses are those that most languages translate.
    return dict(said), {head: shortened([sense for sense, _ in own.most_common(3)]) for head, own in senses.items()}


def wordnet(folder: Path) -> dict[str, str]:
    """Each word's first sense, as a noun unless it is much more often something else."""
    senses: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for part in ("noun", "verb", "adj", "adv"):
        data = (folder / f"data.{part}").read_text(encoding="latin-1").splitlines()
        glosses = {each[:8]: each.partition("| ")[2].partition(";")[0].strip() for each in data}
        for entry in (folder / f"index.{part}").read_text(encoding="latin-1").splitlines():
            if not entry.startswith(" "):
                fields = entry.split()
                first = len(fields) - int(fields[2])
                weight = int(fields[first - 1]) * (3 if part == "noun" else 1)
                senses[fields[0]].append((-weight, glosses[fields[first]]))
    return {word: min(own, key=lambda sense: sense[0])[1] for word, own in senses.items()}
