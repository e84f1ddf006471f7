"""Random rolls, written out under a random layout. Many headings are words that the reader does not know."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from ludomath import LudomathError
from ludomath.classroom.tables.cells import sheet_of_text
from ludomath.classroom.tables.counting import counts_of
from ludomath.classroom.tables.survey import survey
from ludomath.tabletop.dice import FACES
from tests.classroom.tables import turned, written

NAMES = [
    "Léa",
    "Hugo",
    "Inès",
    "Jean Noël",
    "O’Neil",
    "Max",
    "Mark",
    "SOMME Zoé",
    "Ali B.",
    "Nina",
    "Tom",
    "Yan",
]
CORNERS = ["Nom", "Name", "Élève", "Prénom", "", "Qui ?", "Schüler"]
ROLL_HEADS = ["Lancer {}", "Roll {}", "L{}", "{}e lancer", "Dé {}", "Wurf {}", "n°{}", "{}", "Face du dé {}"]
FACE_HEADS = ["{}", "Face {}", "Nombre de {}", "nb de {}", "{}s", "How many {}s?", "F{}", "Augenzahl {}"]
SUMS = ["Total", "Somme", "Classe", "Toute la 2de", "Σ", "Tous", "", "Gesamt", "TOTAL 2B"]
MEANS = ["Moyenne", "Mean", "Par élève", "", "Schnitt"]
SHARES = ["Fréquence", "%", "Part", "f", ""]
TITLES = [
    ["Lancers du 12 mars"],
    ["Classe", 2],
    ["TP 3 : le dé"],
    ["2de 4", "", "12/03/2026"],
    ["Dé à 6 faces"],
]


@dataclass
class Case:
    text: str
    counts: Counter

    def outcome(self) -> str:
        try:
            return self.judge(counts_of(survey([sheet_of_text(self.text)]).tallies()))
        except LudomathError:
            return self.judge(None)

    def judge(self, counts: Counter | None) -> str:
        if counts is None:
            return "asked"
        if counts == self.counts:
            return "right"
        return "misread"


def random_case(seed: int) -> Case:
    chance = Random(seed)
    pupils = chance.choice([2, 3, 4, 6, 7, 12, 30])
    size = chance.choice([3, 5, 6, 10, 20, 60])
    rolls = [chance.choices(FACES, k=size) for _ in range(pupils)]
    counts = Counter(face for each in rolls for face in each)
    names = [f"Élève {n}" for n in range(1, pupils + 1)]
    if pupils <= len(NAMES) and chance.random() < 0.8:
        names = chance.sample(NAMES, pupils)
    shape = chance.choice([_rolls, _rolls, _tally, _tally, _tally, _list, _typed, _class_tally])
    table = shape(chance, names, rolls)
    if shape is _typed:
        return Case(table, counts)
    if shape is not _list and chance.random() < 0.3:
        table = turned(table)
    if chance.random() < 0.25:
        table = [chance.choice(TITLES), *[[]] * chance.randrange(2), *table]
    if chance.random() < 0.1:
        table = [*table, [], [chance.choice(["Merci", "Fait en salle 12", "2 absents"])]]
    if chance.random() < 0.1:
        table = [["", *line] for line in table]
    return Case(written(table, chance.choice("\t;,")), counts)


def _add_column(table, place, head, cells):
    for line, cell in zip(table, [head, *cells], strict=True):
        line.insert(place, cell)


def _decimal(value, places):
    return f"{value:.{places}f}".replace(".", ",")


def _about_pupils(chance, table):
    """Columns that tell of the pupils, before or after their names."""
    pupils = len(table) - 1
    columns = [
        (chance.choice(["N°", "#", "", "Nr."]), range(1, pupils + 1)),
        (chance.choice(["Classe", "Class", "Division", "Klasse"]), [chance.randint(1, 6)] * pupils),
        (chance.choice(["Groupe", "Table", "Îlot"]), [1 + n // 6 for n in range(pupils)]),
        (chance.choice(["Âge", "Alter"]), chance.choices([15, 16], k=pupils)),
        ("Horodateur", [f"12/03/2026 10:{10 + n}:05" for n in range(pupils)]),
    ]
    chosen = [column for column in columns if chance.random() < 0.12]
    for head, cells in chosen:
        _add_column(table, chance.randrange(2) * bool(head), head, cells)
    return len(chosen)


def _rolls(chance, names, rolls):
    size = len(rolls[0])
    head = chance.choice(ROLL_HEADS)
    table = [[chance.choice(CORNERS), *(head.format(n) for n in range(1, size + 1))]]
    table += [[name, *each] for name, each in zip(names, rolls, strict=True)]
    if chance.random() < 0.15:
        return table[1:]
    ends = [
        (chance.choice(SUMS), [sum(each) for each in rolls]),
        (chance.choice(MEANS), [_decimal(sum(each) / size, 2) for each in rolls]),
        (chance.choice(["Nombre de 6", "Six", "Sechser"]), [each.count(6) for each in rolls]),
        (chance.choice(["Max", "Meilleur"]), [max(each) for each in rolls]),
    ]
    chosen = [end for end in ends if chance.random() < 0.12]
    for end in chosen:
        _add_column(table, len(table[0]), *end)
    about = _about_pupils(chance, table)
    if not chosen and not about and chance.random() < 0.2:
        table.append([chance.choice(SUMS), *map(sum, turned(rolls))])
    return table


def _tally(chance, names, rolls):
    size = len(rolls[0])
    tallies = [[each.count(face) for face in FACES] for each in rolls]
    head = chance.choice(FACE_HEADS)
    places = chance.choice([0, 1, 2])
    zero = chance.choice([0, 0, 0, ""])
    table = [[chance.choice(CORNERS), *map(head.format, FACES)]]
    table += [[name, *(n or zero for n in tally)] for name, tally in zip(names, tallies, strict=True)]
    sums = [sum(column) for column in turned(tallies)]
    ends = [
        [chance.choice(SUMS), *sums],
        [chance.choice(MEANS), *(_decimal(n / len(rolls), places) for n in sums)],
        [chance.choice(SHARES), *(round(100 * n / sum(sums)) for n in sums)],
        [chance.choice(SHARES), *(_decimal(n / sum(sums), 3) for n in sums)],
        [chance.choice(["Attendu", "Expected", "En théorie", "Soll"]), *[round(sum(sums) / 6)] * 6],
    ]
    chosen = [end for end in ends if chance.random() < 0.15]
    if chance.random() < 0.2:
        _add_column(table, 7, chance.choice(SUMS), [size] * len(rolls))
        chosen = [[*end, sum(sums) if end[1:] == sums else ""] for end in chosen]
    if not chosen:
        _about_pupils(chance, table)
    if len(rolls) > 3 and chance.random() < 0.1:
        table.insert(3, table[0])
    for end in chosen:
        table.insert(chance.choice([1, len(table), len(table), len(table)]), end)
    return table


def _class_tally(chance, _, rolls):
    counts = Counter(face for each in rolls for face in each)
    faces = list(FACES)
    if chance.random() < 0.3:
        faces = [face for face, _ in counts.most_common()]
    head = [
        chance.choice(["Face", "Résultat", "Issue", "Value"]),
        chance.choice(["Effectif", "Count", "Obtenu"]),
    ]
    table = [head, *([face, counts[face]] for face in faces)]
    total = counts.total()
    ends = [
        (chance.choice(SHARES), [round(100 * counts[face] / total) for face in faces]),
        (chance.choice(SHARES), [_decimal(counts[face] / total, 2) for face in faces]),
        (chance.choice(["Attendu", "Expected", "Soll"]), [round(total / 6)] * len(faces)),
        (
            chance.choice(["Cumul", "ECC"]),
            [sum(map(counts.get, faces[: n + 1], [0] * 6)) for n in range(len(faces))],
        ),
    ]
    chosen = [end for end in ends if chance.random() < 0.2]
    for end in chosen:
        _add_column(table, len(table[0]), *end)
    if chance.random() < 0.3:
        table.append([chance.choice(SUMS), total, *[""] * len(chosen)])
    return table


def _list(chance, names, rolls):
    table = [[chance.choice(CORNERS), chance.choice(["Dé", "Résultat", "Face", "Value (1-6)", "Augen"])]]
    table += [[name, face] for name, each in zip(names, rolls, strict=True) for face in each]
    if chance.random() < 0.4:
        ranks = [n + 1 for each in rolls for n in range(len(each))]
        _add_column(table, 1, chance.choice(["Lancer", "Essai n°", "Tour"]), ranks)
    return table


def _typed(chance, names, rolls):
    start = chance.choice(["{} : ", "{}: ", "{} = ", "{}\t", "{};", "{} - ", "{} → ", ""])
    comma = chance.choice([" ", ", ", ",", " ; ", "-", " / "])
    lines = [start.format(name) + comma.join(map(str, each)) for name, each in zip(names, rolls, strict=True)]
    return "\n".join(lines)
