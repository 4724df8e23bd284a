"""The marks that take the whole language to work out. core/words/lexicon.h says what they mean."""
import re
from collections import Counter
from pathlib import Path

from categories import plain

# The sounds that each last letter makes, when it makes one.
HEARD = {"b": "b", "c": "ks", "d": "dt", "f": "f", "g": "gŋk", "l": "lj", "p": "p", "r": "ʁrɚ", "s": "szʃ", "t": "t",
         "x": "sz", "z": "zs"}
UNHEARD = {"french": "(?<![cps])h|mpt[eéa]|^automne|^sept$",
           "american-english": "^(kn|wr|gn|p[sn]|rh)|(mb|mn|gn)$|gh(t|$|o)|[ao]l[km]|alf|ould$|"
                               "st(le|en)$|^isl|bt|sword|swer|sc[ie]"}


def marks(sounds: dict[str, str], spellings: list[str], inflected: Path) -> dict[str, set[str]]:
    listed = inflected.read_text(encoding="utf-8").split() if inflected.exists() else []
    forms = {plain(form) for form in spellings + listed if form.isalpha() and form.islower()}
    # The lists also have abbreviations.
    forms = {form for form in forms if re.search("[aeiouy]", form)}
    # Nearly every word hides an obscure one.
    familiar = {plain(spelling) for spelling in spellings[:8000]} & forms
    anagrams = Counter("".join(sorted(form)) for form in forms)
    said = {spelling: line.split()[1][1:] for spelling, line in sounds.items() if line}
    homophones = Counter(said.values())
    found = {}
    for spelling in spellings:
        word, heard = plain(spelling), said.get(spelling, "")
        inner = {word[start:end] for start in range(len(word)) for end in range(start + 2, len(word) + 1)} - {word}
        longest = max(map(len, inner & familiar), default=0)
        mute_e = bool(heard) and spelling.endswith("e") and not re.search("[^aiouyé]e[eiəøɛ]$", spelling + heard[-1])
        silent = bool(heard) and heard[-1] not in HEARD.get(spelling[-1], heard[-1])
        unheard = re.search(UNHEARD[inflected.name], spelling)
        quiet_start = bool(re.match("h[^h]|[kwgp][nrs]", spelling[0] + heard[:1]))
        in_aux = word.endswith(("al", "ail")) and re.sub("i?l$", "ux", word) in forms and word + "s" not in forms
        holds = {"h": longest > 2, "i": longest == 2, "b": word[1:] in forms, "c": word[:-1] in forms,
                 "r": word[::-1] in forms and word[::-1] != word, "g": anagrams["".join(sorted(word))] > 1,
                 "o": homophones[heard] > 1, "e": mute_e, "s": mute_e or silent, "z": quiet_start,
                 "x": word + "x" in forms or in_aux,
                 "l": mute_e or silent or quiet_start or bool(unheard)}
        found[spelling] = {mark for mark, true in holds.items() if true}
    return found
