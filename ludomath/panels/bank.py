"""The course's questions and predictions, kept out of the notebooks so that solutions are not in sight."""

import json
from pathlib import Path

from ludomath.panels.prediction import Prediction
from ludomath.panels.question import Question
from ludomath.words import Phrase, current
from ludomath.words.reading import named

FOLDER = Path(__file__).with_name("banks")


def names(notebook: str) -> list[str]:
    path = FOLDER / f"{notebook}.json"
    return list(json.loads(path.read_text(encoding="utf-8"))) if path.is_file() else []


def question(notebook: str, name: str) -> Question | Prediction:
    banks = {path.stem: path for path in sorted(FOLDER.glob("*.json"))}
    bank = json.loads(named(notebook, banks, Phrase("The notebook")).read_text(encoding="utf-8"))
    arguments = named(name, bank, Phrase("The question"))[current()]
    panel = Question(**arguments) if "answer" in arguments else Prediction(**arguments)
    panel.key = name
    return panel
