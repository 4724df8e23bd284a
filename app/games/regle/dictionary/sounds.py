"""How each word is said. core/words/sounds.h describes the lines."""
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

VOWELS = "aeɛiouyɔøœəãẽõũæɑɪʊʌɚïåö"
# One character for each sound; the longer spellings come first. What neither a table nor the alphabet has is dropped.
FRENCH = {"ɑ̃": "ã", "ɛ̃": "ẽ", "ɔ̃": "õ", "œ̃": "ũ", "ɑ": "a", "ɡ": "g", "r": "ʁ", "ʀ": "ʁ", "ɪ": "i", "ʊ": "u"}
ENGLISH = {"eɪ": "e", "aɪ": "ï", "oʊ": "o", "aʊ": "å", "ɔɪ": "ö", "tʃ": "ʧ", "dʒ": "ʤ", "ɜ": "ɚ", "ɚɹ": "ɚ", "ɐ": "ə",
           "ᵻ": "ɪ", "oːɹ": "ɔr", "ɹ": "r", "ɾ": "t", "ʔ": "t", "n̩": "ən", "ɡ": "g", "x": "k", "a": "æ"}
CONSONANTS = "bdfghjklmnprstvwzʃʒɲŋʁɥθðʧʤ"
CMU = dict(zip("AA AE AH AO AW AY CH DH EH ER EY HH IH IY JH NG OW OY SH TH UH UW Y ZH".split(),
               "ɑæəɔåïʧðɛɚehɪiʤŋoöʃθʊujʒ"))


def transcribed(ipa: str, table: dict[str, str]) -> str:
    sounds = re.sub("|".join(table), lambda found: table[found[0]], ipa)
    return "".join(sound for sound in sounds if sound in VOWELS + CONSONANTS)


def guessed(spellings: list[str], voice: str) -> dict[str, str]:
    if not spellings or not shutil.which("espeak-ng"):
        return {}
    text = "".join(f"{spelling}.\n" for spelling in spellings)
    # Even when quiet, it works out the sound, so the quickest speech takes the least time.
    said = subprocess.run(["espeak-ng", "-q", "--ipa", "-s", "440", "-v", voice], input=text, capture_output=True,
                          check=True, encoding="utf-8").stdout.splitlines()
    if len(said) != len(spellings):
        raise ValueError("espeak-ng did not answer line for line")
    # A bracket says that it took the word for another language's.
    return {spelling: ipa for spelling, ipa in zip(spellings, said) if "(" not in ipa}


def vowel_places(sounds: str) -> list[int]:
    return [place for place, sound in enumerate(sounds) if sound in VOWELS]


def line(least: int, most: int, in_verse: int, ways: list[tuple[str, int]]) -> str:
    figures = "".join(str(min(9, count)) for count in (least, most, in_verse))
    return " ".join([figures] + [f"{min(9, len(sounds) - rhyme)}{sounds}" for sounds, rhyme in dict.fromkeys(ways)])


def french_line(spelling: str, ways: list[str]) -> str:
    ways = [re.sub(f"(?<=[{VOWELS}])([{CONSONANTS}]+)ə$", r"\1", sounds).replace("yi", "ɥi") for sounds in ways]
    # An open O or EU is closed at the end of a word.
    ways = [sounds[:-1] + sounds[-1:].replace("ɔ", "o").replace("œ", "ø") for sounds in ways]
    # Nobody counts "cheval" as one syllable, though many say it so.
    first_e = re.match("[^aeiouyàâéèêëîïôöûüœ]+e", spelling) and [s for s in ways if re.match(f"[^{VOWELS}]+ə", s)]
    ways = [sounds for sounds in first_e or ways if vowel_places(sounds)]
    if not ways:
        return ""
    plain = re.sub("(?<=[gq])u(?=[eéèêiaoy])", "", spelling)
    vowel, consonant = "[aeiouyàâéèêëîïôöûüœ]", "[bcçdfghjklmnpqrstvz]"
    inner_e = len(re.findall(f"{vowel}{consonant}+(?=e(?:[bcdfgptv][lr]|ch|ph|gn|{consonant}){vowel})", plain))
    counts = [len(vowel_places(sounds)) for sounds in ways]
    least = min(len(vowel_places(re.sub(f"(?<=[{VOWELS}][{CONSONANTS}])ə(?=.)", "", sounds))) for sounds in ways)
    most = max(*counts, min(counts) + inner_e - ways[counts.index(min(counts))].count("ə") + bool(first_e))
    final_e = re.search(f"{vowel}{consonant}+es?$|[wx]es?$", plain) and ways[0][-1] in CONSONANTS
    # "Lion" and "nuage" can be drawn out.
    glides = re.search("[^aeou]i[aoâ]|u[aâé]|ou[aeéè]|uer", plain) and re.search("[jwɥ]", ways[0])
    return line(least, most, most + bool(final_e) + bool(glides), [(way, vowel_places(way)[-1]) for way in ways])


def french(spellings: list[str], known: dict[str, list[str]]) -> dict[str, str]:
    guesses = guessed([spelling for spelling in spellings if spelling not in known], "fr")
    # It writes the glide of "oui" as a vowel.
    said = {spelling: [re.sub("u(?=ˈ?[iɛa])", "w", ipa)] for spelling, ipa in guesses.items()}
    said.update(known)
    return {spelling: french_line(spelling, [transcribed(ipa, FRENCH).replace("h", "") for ipa in said[spelling]])
            for spelling in spellings if spelling in said}


def english(spellings: list[str], cmudict: Path) -> dict[str, str]:
    known: dict[str, list[str]] = defaultdict(list)
    for entry in cmudict.read_text(encoding="utf-8").splitlines() if cmudict.exists() else []:
        head, *phones = entry.split()
        known[head.partition("(")[0]].append("".join(CMU.get(phone, phone.lower()) for phone in phones))
    lines = {}
    # That copy of CMUdict marks no stress, and a rhyme starts at the stress.
    for spelling, ipa in guessed(spellings, "en-us").items():
        stressed = len(vowel_places(transcribed(ipa.rpartition("ˈ")[0], ENGLISH)))
        said = known[spelling] or [transcribed(ipa, ENGLISH)]
        # Many Americans say "parrot" like "ferret", and nobody else does.
        if re.search("arr[aeiouy]", spelling):
            said = said + [sounds.replace("ɛr", "ær") for sounds in said]
        ways = []
        for sounds in filter(vowel_places, said):
            rhyme = vowel_places(sounds)[:stressed + 1][-1]
            ways.append((sounds[:rhyme] + sounds[rhyme].replace("ə", "ʌ") + sounds[rhyme + 1:], rhyme))
        if counts := [len(vowel_places(sounds)) for sounds, _ in ways]:
            lines[spelling] = line(min(counts), max(counts), max(counts), ways)
    return lines
