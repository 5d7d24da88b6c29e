"""What an answer's cell means: several texts, or an option by its text, letter or number."""

import re
from collections.abc import Iterable, Sequence

_BAR = re.compile(r"(?<!\\)\|")
_NAMED = "option|answer|choice|antwort|antwoord|optie|opci[oó]n|respuesta|r[eé]ponse|risposta"
_POSITION = re.compile(rf"(?:(?:{_NAMED})[ _]?)?\(?([a-h]|\d)(?:[.,]0+)?[.)]?", re.I)
_LABELLED = re.compile(r"\(?([a-h1-8])[.):] (.+)", re.I)
_ALSO = re.compile(r"(.+?) [(\[](?:also accept|accept|allow|or):? (.+)[)\]]", re.I)
_SEVERAL_WANTED = re.compile(r"\b(and|both|two|three|four|five|six|all|each)\b|[/&]", re.I)
_BETWEEN = re.compile(r"\b(between|separates|joins|links|connects)\b.{1,60}?\band\b", re.I)
_LETTER = re.compile(r"(?:^|[,;]?\s)\(?([a-h])[.):]\s", re.I)


def split(cell: str) -> list[str]:
    return [piece.strip().replace("\\|", "|") for piece in _BAR.split(cell)] if cell else []


def join(texts: Iterable[str]) -> str:
    return " | ".join(text.replace("|", "\\|") for text in texts)


def split_forms(piece: str) -> list[str]:
    return [form.replace("\\/", "/") for form in piece.split(" / ")]


def join_forms(forms: Iterable[str]) -> str:
    return " / ".join(re.sub(r"(?<![^ \\])/", r"\\/", form) for form in forms)


def alternatives(answer: str, question: str) -> list[str]:
    """`Tungsten (accept Wolfram)` or `Holland / Netherlands`, unless the question wants both."""
    # Without its closing bracket, the pattern would try every opening one to the end.
    if answer.endswith((")", "]")) and (also := _ALSO.fullmatch(answer)):
        return [also[1], *re.split(" / | or ", also[2])]
    forms = answer.split(" / ")
    are_words = all(len(form) > 1 and any(map(str.isalpha, form)) for form in forms)
    wants_several = _SEVERAL_WANTED.search(_BETWEEN.sub("", question))
    return forms if are_words and not wants_several else [answer]


def listed(cell: str) -> list[str]:
    """Options typed into one cell: `A) Io B) Mars`, or with semicolons or commas between them."""
    before, *rest = _LETTER.split(cell)
    if not before and len(rest) > 2 and "abcdefgh".startswith("".join(rest[::2]).lower()):
        return rest[1::2]
    return [each.strip() for each in cell.split(";" if ";" in cell else ", ")]


def by_text(cell: str, options: Sequence[str]) -> list[str] | None:
    known = {option.casefold() for option in options if option}
    commas = [piece.strip() for piece in re.split("[,;]", cell)]
    for pieces in ([cell], split(cell), commas):
        if pieces and all(piece.casefold() in known for piece in pieces):
            return pieces
    return None


def by_position(cell: str, options: Sequence[str], first: int = 1) -> list[str] | None:
    """`B`, `2`, `2.0`, `1,3` or `B) Mars`. A spreadsheet may have turned `1,3` into `1.3`."""
    labelled = _LABELLED.fullmatch(cell)
    whole = labelled[1] if labelled else cell
    pieces = [whole] if _POSITION.fullmatch(whole) else re.split(r" and |[,;|&. ]+", whole)
    picked = []
    for piece in pieces:
        if not (found := _POSITION.fullmatch(piece)):
            return None
        at = int(found[1]) - first if found[1].isdigit() else "abcdefgh".index(found[1].lower())
        if not (0 <= at < len(options) and options[at]):
            return None
        if options[at] not in picked:
            picked.append(options[at])
    if not labelled or picked[0].casefold() in (labelled[2].casefold(), cell.casefold()):
        return picked
    # A full stop or a remark may follow the option's text.
    remarked = re.match(rf"{re.escape(picked[0])}(?:\.$|[.,:;] | [-–—(])", labelled[2], re.I)
    return picked if remarked and not by_text(labelled[2], options) else None
