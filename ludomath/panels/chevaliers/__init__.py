"""The Round Table and its labs."""

HOMES = {
    "BayesLab": "bayes_lab",
    "CatapultLab": "catapult_lab",
    "ChevaliersTable": "table",
    "TraitorHunt": "hunt",
}
