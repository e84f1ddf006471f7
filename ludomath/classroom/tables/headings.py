"""What a row's or a column's heading suggests. It says what to check, or raises a doubt."""

import re
from collections import Counter
from functools import lru_cache

from ludomath.words.reading import plain


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(words.split())})s?\b")


PUPIL = _any_of(
    "nom prenom eleve etudiante? joueur groupe binome equipe table poste "
    "name pupil student player group team seat place id"
)
ROLL = _any_of(r"lancer lance essai jet tirage roll trial throw ^(l|r|d|de|die|dice)\s?\d+$")
FACE = _any_of("face side valeur value resultat result issue outcome")
COUNT = _any_of(
    r"effectif fois count tally times frequency occurrence combien many (nombre|nb|number)\s(de|of)"
)
RANK = _any_of("n no num numero number rang row ligne index")
SUMMARY = _any_of("total totaux somme sum moyenne moy mean average cumule? cumulative ensemble bilan")
MEAN = _any_of("moyenne moy mean average")
SHARE = _any_of("frequence freq frequency pourcentage percent percentage proportion")
EXPECTED = _any_of("attendue? theorique theorie expected theory theoretical probabilite probability")
EXTREME = _any_of("max min maximum minimum")
OTHER = _any_of(
    "classe class niveau level annee year age date simulee? simulated simulation "
    "note grade point exemple example mode mediane? ecart"
)
_LINKS = _any_of("de du des d l la le of the")
_SHORT = re.compile(r"\d{1,3}|nombre|nb|die|dice|a|to|et|and")
_NUMBERS = [
    "un|uns|as|ones?|aces?|premier|first|⚀",
    "deux|twos?|deuxieme|second|⚁",
    "trois|threes?|troisieme|third|⚂",
    "quatre|fours?|quatrieme|fourth|⚃",
    "cinq|fives?|cinquieme|fifth|⚄",
    "six|sixes|sixieme|sixth|⚅",
]
_SPELT = re.compile(rf"(?<!\w)(?:{'|'.join(f'({words})' for words in _NUMBERS)})(?!\w)")


@lru_cache(maxsize=4096)
def heading(text: str) -> str:
    """In plain words, with its numbers in digits.

    >>> heading("Nombre de « six »"), heading("2ème lancer"), heading("Dé (1-6)"), heading("%")
    ('nombre de 6', '2 lancer', 'de', 'percent')
    """
    words = plain(text[:100]).replace("%", " percent ").replace("#", " n ")
    words = re.sub(r"\b1 (a |to |et |and )?6\b", "", words)
    words = re.sub(r"(?<=\d)(ere?|eme|e|st|nd|rd|th|s)\b", "", words)
    words = _SPELT.sub(lambda found: str(found.lastindex), words)
    return " ".join(re.findall(r"\w+", words))


def says_only(label: str, *kinds: re.Pattern[str]) -> bool:
    """Whether the label has words of these kinds and no others: "Somme" is a sum, "SOMME Léa" a pupil."""
    if not any(kind.search(label) for kind in kinds) or re.search(r"\d", label):
        return False
    for kind in (*kinds, _LINKS):
        label = kind.sub("", label)
    return not label.strip()


def is_usual(word: str) -> bool:
    """Whether it is a small number or a word of headings.

    >>> [is_usual(word) for word in ("Élève", "L12", "de", "6", "Léa", "Mark", "2010")]
    [True, True, True, True, False, False, False]
    """
    label = heading(word)
    kinds = (PUPIL, ROLL, FACE, COUNT, RANK, SUMMARY, SHARE, EXPECTED, OTHER, _LINKS, _SHORT)
    return any(kind.fullmatch(label) for kind in kinds)


def is_a_summary(label: str) -> bool:
    """
    >>> is_a_summary("total 2b"), is_a_summary("somme des des"), is_a_summary("somme lea")
    (True, True, False)
    """
    may_be_a_pupil = re.fullmatch(r"(somme|sum) \D+|\D+ (somme|sum)", label)
    if may_be_a_pupil and not all(map(is_usual, label.split())):
        return False
    return bool(SUMMARY.search(label))


def tells_of_a_die(label: str) -> bool:
    """Without its accent, a "dé" is told from the word "de" by standing first."""
    return bool(ROLL.search(label) or FACE.search(label) or re.search(r"^des?\b|\b(die|dice)\b", label))


def stem(label: str) -> str:
    if len(label) == 1 and label.isalpha():  # A, B, C… number things too
        return "@"
    return re.sub(r"\d+", "#", label)


def series(labels: list[str]) -> set[str]:
    """The stems of the labels that differ from another by a number alone.

    >>> series(["classe", "lancer 1", "lancer 2", "nombre de 6"])
    {'lancer #'}
    """
    stems = Counter(map(stem, set(labels)))
    return {each for each, count in stems.items() if count > 1}


def face_in(label: str) -> int:
    """The one face that a label names, or 0."""
    numbers = re.findall(r"\d+", label)
    if len(numbers) == 1 and re.fullmatch("[1-6]", numbers[0]):
        return int(numbers[0])
    return 0


def hides_rolls(text: str) -> bool:
    """Whether a text that is no number has several faces in it, as a date has not.

    >>> hides_rolls("j’ai eu 3, 1 et 6"), hides_rolls("2/3/2026 9:05:01"), hides_rolls("Dé de 1 à 6")
    (True, False, False)
    """
    text = re.sub(r"\d+([-/.])\d+\1\d{2,4}|\d+:\d\d|\b1 (à|to) 6|(entre|between) 1 \w+ 6", "", text[:1000])
    is_only_faces = bool(re.fullmatch(r"\W*[1-6]\W*|[⚀-⚅ ]+|[1-6]{7,}", text))
    return is_only_faces or len(re.findall(r"\b[1-6]\b|[⚀-⚅]", text)) > 2


def tells_a_roll(text: str, is_among_rolls: bool) -> bool:
    """Whether a note or a subtitle may be a pupil's line.

    >>> [tells_a_roll(text, True) for text in ("Hugo 5", "Hugo : trois", "Groupe 2", "2 absents")]
    [True, True, False, False]
    """
    label = heading(text)
    if not re.search(r"\D( [1-6])+$", label) or any(
        is_usual(word) for word in re.findall(r"[^\W\d]+", label)
    ):
        return False
    return is_among_rolls or ":" in text
