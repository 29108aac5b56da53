"""What people call their columns and their categories, in the built-in languages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    """In small letters without accents, with camelCase and snake_case taken apart."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:60])
    bare = unicodedata.normalize("NFKD", spaced.casefold().replace("ı", "i"))
    return " ".join(
        re.findall(r"[^\W\d_]+", "".join(c for c in bare if not unicodedata.combining(c)))
    )


def _names(words: str) -> frozenset[str]:
    return frozenset(_plain(word) for word in words.split())


# Surest first: beside "Answer", a column called "Puzzle" is a number or a clue.
_TEXT = (
    _names(
        """answer answers solution solutions svar løsning lösning vastaus ratkaisu antwort lösung
        antwoord oplossing réponse respuesta solución risposta soluzione resposta solução odpowiedź
        rozwiązanie hasło válasz megoldás megfejtés cevap yanıt çözüm ответ решение отгадка"""
    ),
    _names(
        """text texts phrase phrases sentence tekst frase frases frasi setning sætning mening fras
        uttrykk udtryk uttryck teksti lause satz zin uitdrukking texte expression texto testo fraza
        zdanie szöveg kifejezés mondat metin cümle ifade текст фраза"""
    ),
    _names(
        """puzzle puzzles word words value oppgave opgave gåte gåde gåta pussel ord tehtävä arvoitus
        sana rätsel begriff wort puzzel woord énigme mot palabra panel enigma parola palavra zagadka
        słowo rejtvény feladvány szó bulmaca kelime загадка слово acertijo løsningsord lösungswort
        tajenka term"""
    ),
)
_CATEGORY = (
    _names(
        """category categories kategori kategorier kategoria kategorie categorie categoría
        категория"""
    ),
    _names(
        """topic theme type kind genre tema emne ämne aihe luokka thema rubrik rubriek onderwerp
        thème tipo argomento temat téma témakör konu tür тема рубрика subject group rubro
        kategorien categorias"""
    ),
    _names(
        """clue hint key cat ledetråd vihje hinweis indice pista indizio dica podpowiedź ipucu
        подсказка question spørsmål spørgsmål fråga kysymys frage vraag pregunta domanda pergunta
        pytanie kérdés soru вопрос"""
    ),
)
_NOTE = _names("note notes comment comments notat merknad kommentar notiz nota remarque")
_OTHER = _NOTE | _names(
    """id no nr num number nummer numero index date dato datum fecha data round level difficulty
    source author points language rows used length name номер"""
)
_FILLER = _names("the of my puzzle name full wheel game secret hidden")
_BOARD_ROW = _names("line row linje rad zeile reihe regel ligne línea fila riga linha rivi")
_WRAPPERS = _names("puzzles data items list entries records results rows questions categories")
_WELL_KNOWN_CATEGORIES = _names(
    """phrase phrases thing things place places person people title titles event events food drink
    animal animals movie movies film films song songs occupation landmark proverb proverbs sport
    sports city cities country countries book books music nature saying sayings quotation
    uttrykk udtryk uttryck ting sted dyr mat ordtak tittel yrke plats djur sanonta paikka eläin
    redewendung sprichwort ort tier tiere essen beruf uitdrukking plaats dier expression lieu objet
    proverbe animaux frase lugar cosa persona comida refrán luogo proverbio animale coisa
    powiedzenie przysłowie miejsce kifejezés közmondás deyim atasözü фраза место пословица"""
)


def _rank(name: str, ranks: tuple[frozenset[str], ...]) -> int | None:
    words = set(_plain(re.sub(r"\(.*\)", "", name)).split())
    if not words or "#" in name:
        return None
    return next(
        (n for n, names in enumerate(ranks) if words & names and words <= names | _FILLER), None
    )


def text_rank(name: str) -> int | None:
    """How surely a header names the text: 0 is surest, and None not at all."""
    plain = set(_plain(name).split())
    return None if plain == {"puzzle", "name"} else _rank(name, _TEXT)


def category_rank(name: str) -> int | None:
    return _rank(name, _CATEGORY)


def is_note(name: str) -> bool:
    return _plain(name) in _NOTE


def is_column_name(name: str) -> bool:
    known = text_rank(name) is not None or category_rank(name) is not None
    return known or name.strip() == "#" or _plain(name) in _OTHER


def is_wrapper(key: str) -> bool:
    """Whether a key only holds the list, and is no category."""
    return _plain(key) in _WRAPPERS


def is_category(text: str) -> bool:
    words = _plain(text).split()
    return 0 < len(words) <= 2 and all(word in _WELL_KNOWN_CATEGORIES for word in words)


def familiar(cells: Sequence[str]) -> float:
    """The share of some cells that are well-known categories."""
    return sum(map(is_category, cells)) / max(len(cells), 1)


def like_categories(cells: Sequence[str]) -> bool:
    return len(set(cells)) <= 0.7 * len(cells) or familiar(cells) >= 0.5


def is_board_row(name: str) -> bool:
    """Whether a column holds one row of the board, like Line 2."""
    return _plain(name) in _BOARD_ROW and name.strip()[-1].isdigit()
