"""What a row's or a column's heading suggests. It says what to check, or raises a doubt."""

import re
from collections import Counter
from functools import lru_cache

from ludomath.words.reading import plain


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(words.split())})s?\b")


PUPIL = _any_of(
    "nom prenom eleve etudiante? joueur (demi.)?groupe binome equipe table poste "
    "name pupil student player group team seat place id"
)
ROLL = _any_of(r"lancer lance essai jet tirage roll trial throw try attempt ^(l|r|d|de|die|dice|go)\s?\d+$")
FACE = _any_of("face side valeur value resultat result issue outcome")
COUNT = _any_of(
    r"effectif fois count tally times frequency occurrence combien many (nombre|nb|number)\s(de|of)"
)
TIMES = re.compile(r"(?<=\d) ?(fois|times?)$")
RANK = _any_of("n no num numero number rang row ligne index")
SUMMARY = _any_of("total totaux somme sum moyenne moy mean average cumule? cumulative ensemble bilan")
RUNNING = _any_of("cumule? cumulee cumulative running ecc")
MEAN = _any_of("moyenne moy mean average")
SHARE = _any_of("frequence freq frequency pourcentage percent percentage proportion")
EXPECTED = _any_of(
    "attendue? prevue? ideale? theorique theorie expected theory theoretical probabilite probability"
)
EXTREME = _any_of("max min maximum minimum")
OTHER = _any_of(
    "classe class salle room niveau level annee year age date simulee? simulated simulation "
    r"note grade point exemple example ex eg e\sg demo modele mode mediane? ecart "
    "meilleur record highest lowest"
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
# Rolls may be told apart by a letter, by the die's colour or by the day, as they are by a number.
_LETTER = re.compile(r"\b[a-z]$")
_COLOUR = _any_of("rouge bleu vert jaune blanc noir orange violet red blue green yellow white black purple")
_DAY = _any_of("lundi mardi mercredi jeudi vendredi monday tuesday wednesday thursday friday")
_ORDINAL = re.compile(r"\d+(er|eme|e|st|nd|rd|th)|premier|\w+ieme|first|second|third|(four|fif|six)th")
_SPELT = re.compile(rf"(?<!\w)(?:{'|'.join(f'({words})' for words in _NUMBERS)})(?!\w)")


@lru_cache(maxsize=4096)
def heading(text: str) -> str:
    """In plain words, with its numbers in digits.

    >>> heading("Nombre de « six »"), heading("2ème lancer"), heading("Dé (1-6)"), heading("%")
    ('nombre de 6', '2 lancer', 'de', 'percent')
    """
    words = re.sub(r"^# (?=[a-z])", "", plain(text[:100]))  # NumPy writes its headings as a comment
    words = words.replace("%", " percent ").replace("#", " n ")
    words = re.sub(r"\b1 (a |to |et |and )?6\b", "", words)
    words = re.sub(r"(?<=[a-z]{3})(?=\d)", " ", words)  # "roll1"
    if _ORDINAL.fullmatch(words):  # only rolls come first, second and third
        words += " lancer"
    words = re.sub(r"(?<=\d)(ere?|eme|e|st|nd|rd|th|s)\b", "", words)
    if not re.search(r"\d", words):  # in "Combien de 2 as-tu ?", "as" is no ace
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
    kinds = (PUPIL, ROLL, FACE, COUNT, RANK, SUMMARY, SHARE, EXPECTED, OTHER, _LINKS, _SHORT, _COLOUR, _DAY)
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
    is_a_result = re.fullmatch(r"(nombre|numero|chiffre|number|score)( obtenu| rolled)?", label)
    is_a_die = re.search(r"^des?\b|\b(die|dice)\b", label)
    return bool(ROLL.search(label) or FACE.search(label) or is_a_result or is_a_die)


def numbers_a_roll(label: str) -> bool:
    """
    >>> [numbers_a_roll(label) for label in ("resultat du lancer n 2", "2 roll", "l2", "lancers donnant 2")]
    [True, True, True, False]
    """
    beside_the_number = re.findall(r"\w+(?= (?:n |no |numero |number )?\d)|(?<=\d )\w+|^\w+ ?\d+$", label)
    return any(ROLL.search(word) and not word.endswith("s") for word in beside_the_number)


def counts_one_face(label: str) -> bool:
    return bool(re.search(r"\b((nombre|nb|number|combien) (de|of)|how many) [1-6]\b", _SPELT.sub("6", label)))


def is_a_phrase(text: str) -> bool:
    """Whether it is written as a heading is, and not as a name: in any language, its capitals tell.

    >>> [is_a_phrase(text) for text in ("Réponses reçues", "Méd.", "Léa B.", "Jan van Dam", "léa martin")]
    [True, True, False, False, False]
    """
    first, *others = text[:100].split() or [""]
    if not others:
        return bool(re.fullmatch(r"[^\W\d]{3,}\.", first))
    # A short word may link the parts of a name, or two names, and a last letter may be an initial.
    *middle, last = others
    telling = [word for word in middle if len(word) > 3]
    if len(last.rstrip(".")) > 1:
        telling.append(last)
    has_capitals = first[0].isupper() or "(" in text
    return has_capitals and any(word.islower() and not re.search(r"\d", word) for word in telling)


@lru_cache(maxsize=4096)
def stem(label: str) -> str:
    label = _LETTER.sub("@letter", label)
    label = _COLOUR.sub("@colour", label)
    label = _DAY.sub("@day", label)
    return re.sub(r"\d+", "#", label)


def series(labels: list[str]) -> set[str]:
    """The stems of the labels that differ from another by a number alone, or as numbers do.

    >>> series(["classe", "lancer 1", "lancer 2", "nombre de 6"])
    {'lancer #'}
    """
    stems = Counter(map(stem, set(labels)))
    # Letters must start at A: "x" and "n" are no series.
    with_an_a = {stem(label) for label in labels if label == "a" or label.endswith(" a")}
    repeated = {each for each, count in stems.items() if count > 1}
    return {each for each in repeated if each in with_an_a or "@letter" not in each}


def face_in(label: str) -> int:
    """The one face that a label names, or 0."""
    numbers = re.findall(r"\d+", label)
    if len(numbers) == 1 and re.fullmatch("[1-6]", numbers[0]):
        return int(numbers[0])
    return 0


def hides_rolls(text: str) -> bool:
    """Whether a text that is no number has several faces in it, as a date has not.

    >>> hides_rolls("j’ai eu 3, 1 et 6"), hides_rolls("2/3/2026 9:05"), hides_rolls("Dé de 1 à 6")
    (True, False, False)
    """
    text = re.sub(r"\d+([-/.])\d+\1\d{2,4}|\d+:\d\d|\b1 (à|to) 6|(entre|between) 1 \w+ 6", "", text[:1000])
    is_only_faces = bool(re.fullmatch(r"\W*[1-6]\W*|[⚀-⚅][⚀-⚅ ]*|[1-6]{7,}", text))
    ends_on_a_roll = bool(re.search(r"([;=|] *|: +|\D[:,] *)[1-6]\W*$", text))  # as "5 lancers : 3" does
    return is_only_faces or ends_on_a_roll or len(re.findall(r"\b[1-6]\b|[⚀-⚅]", text)) > 2


def lists_rolls(text: str) -> bool:
    """Whether three faces follow one another in it, as they do not in a title.

    >>> lists_rolls("j’ai eu 3, 1 et 6"), lists_rolls("2de 4, TP 3, chapitre 5")
    (True, False)
    """
    return hides_rolls(text) and not re.search(r"[1-6]\W+(?!et\b|and\b)[^\W\d]+\W+[1-6]", text[:1000])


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
