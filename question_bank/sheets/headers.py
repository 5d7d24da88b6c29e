"""Columns by their headers. Another tool's sheet is only another way to spell them."""

import re

from anyascii import anyascii

from question_bank.sheets.table import Picks, Role, Row

OWN_HEADERS: dict[Role, str] = {
    "round": "round",
    "category": "category",
    "kind": "type",
    "question": "question",
    "answer": "answer",
    "accept": "also accept",
    "refuse": "never accept",
    "options": "options",
    "parts": "parts",
    "tolerance": "tolerance",
    "points": "points",
    "seconds": "seconds",
    "note": "note",
    "media": "media",
}

# Without accents. Where a table has several for one role, the first here wins.
_QUESTION = (
    "question text, question, questions, quiz question, frage, fragen, fragetext, vraag, vragen, "
    "pregunta, preguntas, domanda, pergunta, questao, pytanie, otazka, vprasanje, pitanje, fraga, "
    "sporsmal, sporgsmal, kysymys, kerdes, intrebare, soru, vopros, prompt, enonce, enunciado, "
    "vraagtekst, q, front, term, clue, tekst, text, texte, texto, testo"
)
_RIGHT = (
    "correct answer, correct answers, right answer, correct option, correct choice, answer key, "
    "richtige antwort, richtig, juiste antwoord, goede antwoord, correct antwoord, bonne reponse, "
    "reponse correcte, respuesta correcta, correcta, risposta corretta, resposta correta, "
    "poprawna odpowiedz, spravna odpoved, pravilni odgovor, tocan odgovor, ratt svar, correct, "
    "solution, losung, loesung, solucion, soluzione, oplossing, juist antwoord, goed antwoord, "
    "korrekte antwort, opcion correcta, corretta, corrette, correta, correct index, answer index, "
    "correct answer index, correct option index"
)
_ANSWER = (
    "answer, answer text, answers, antwort, antworten, antwoord, antwoorden, respuesta, "
    "respuestas, reponse, reponses, risposta, resposta, odpowiedz, odpoved, odgovor, svar, "
    "vastaus, valasz, raspuns, cevap, otvet, ans, back, definition"
)
_EVENT = (
    "event, events, clue, ereignis, evento, evenement, gebeurtenis, acontecimiento, event name, "
    "event description, historical event, question, name, title, what happened, what, "
    "description, text, summary, fact"
)
_YEAR = (
    "year, years, jahr, ano, annee, anno, jaar, ar, rok, event year, start year, date, "
    "event date, start date, datum, fecha, when"
)
_OTHERS: dict[Role, str] = {
    "accept": "also accept, accept, accepted, accepted answers, alternatives, alternative answers",
    "refuse": "never accept, do not accept, refuse, refused, refused answers, reject",
    "options": "options, choices, answer options, optionen, opties, keuzes, opciones, choix, "
    "opzioni, opcoes, answers, antworten, antwoorden, respuestas, reponses",
    "category": "category, kategorie, categoria, categorie, kategorija, kategoria, kategori, "
    "theme, thema, tema, topic, subject",
    "round": "round title, round name, round, runde, ronde, ronda, manche, round number",
    "kind": "question type, type, kind, typ, tipo",
    "parts": "parts",
    "tolerance": "tolerance, within, toleranz",
    "points": "points, point, pts, score, punkte, puntos, punten, marks",
    "seconds": "seconds, time limit, time in seconds, time, zeit, sekunden",
    "note": "note, notes, explanation, answer explanation, erklarung, erklaerung, uitleg, "
    "explicacion",
    "media": "media, picture, pic, photo, image, picture file, image file, image link, bild, "
    "foto, imagen, sound, audio, video",
}
_AN_ANSWER = "|".join(_ANSWER.split(", "))
_AN_OPTION = "option|choice|opcion|optie|opzione|opcao|choix|alternative|alternativa|proposition"
_OPTION = re.compile(
    rf"(?:{_AN_ANSWER}|{_AN_OPTION}|answer option|a) ?(?:\d|[a-h])|[a-h1-8]|{_AN_OPTION}"
)
_WRONG = re.compile(
    r"(?:(?:incorrect|wrong|false|falsche?|foute?|mauvaise|distractor)"
    rf"(?: ?(?:{_AN_ANSWER}|option))?|(?:respuesta )?incorrecta) ?(?:\d|[a-h])?"
)
_HEADER_WITHIN = 30


def header_name(cell: str) -> str:
    """Without what follows it, such as “- max 120 characters” or “(Optional)”."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(cell[:80]))
    name = re.split(r"\(|\[| - ", spaced.casefold())[0]
    name = re.sub(r"#(?! ?\d)|\b(?:no|nr)\b", " number", name)
    return " ".join(re.findall(r"[a-z\d]+", name))


def is_own(row: Row) -> bool:
    """A sheet that Sandglass wrote means just what it says."""
    return row.cells == list(OWN_HEADERS.values())


def find_header(rows: list[Row]) -> Picks | None:
    for row in rows[:_HEADER_WITHIN]:
        names = [header_name(cell) for cell in row.cells]
        if roles := _question_roles(names) or _event_roles(names):
            return Picks(roles, row.number + 1)
    return None


def _take(roles: list[Role], names: list[str], role: Role, spellings: str) -> bool:
    """Every column with the likeliest spelling gets the role."""
    for spelling in spellings.split(", "):
        if found := [at for at, it in enumerate(names) if it == spelling and roles[at] == "unused"]:
            for at in found:
                roles[at] = role
            return True
    return False


def _question_roles(names: list[str]) -> list[Role] | None:
    roles: list[Role] = ["unused"] * len(names)
    if not _take(roles, names, "question", _QUESTION):
        return None
    has_right = _take(roles, names, "answer", _RIGHT)
    if not has_right:
        _take(roles, names, "answer", _ANSWER if "b" in names else f"{_ANSWER}, a")
    for role, spellings in _OTHERS.items():
        _take(roles, names, role, spellings)
    for at, name in enumerate(names):
        if roles[at] == "unused" and _WRONG.fullmatch(name):
            roles[at] = "wrong"
        elif roles[at] == "unused" and (
            _OPTION.fullmatch(name) or (names.count(name) > 1 and name in _ANSWER.split(", "))
        ):
            roles[at] = "option"
    return roles if "answer" in roles or roles.count("option") > 1 else None


def _event_roles(names: list[str]) -> list[Role] | None:
    roles: list[Role] = ["unused"] * len(names)
    if not (
        _take(roles, names, "year", _YEAR)
        and _take(roles, names, "question", f"{_EVENT}, {_QUESTION}")
    ):
        return None
    for role in ("category", "round"):
        _take(roles, names, role, _OTHERS[role])
    return roles
