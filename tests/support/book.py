"""Reads the charts and the solutions as a host would."""

import re


def chart_entries(pages):
    """(letter, puzzle) to windows, from upright pages in reading order."""
    entries, counts, letter, number = {}, {}, None, None
    for page in pages:
        if "how often" not in page.text:
            continue
        shaded = [box for box, grey in page.shapes if grey]
        for text in page.texts:
            if text.size > 30:
                letter, number = text.text, None
            elif text.ink.top > page.box.bottom - 18 or not letter:
                continue
            elif text.text == "none":
                counts[letter, number] = 0
            elif text.text.endswith("×"):
                counts[letter, number] = int(text.text[:-1])
            elif re.fullmatch(r"([\d ]|\(.\))+", text.text):
                if any(box.holds(text.ink) for box in shaded):
                    number = int(text.text)
                    assert (letter, number) not in entries
                    entries[letter, number] = []
                else:
                    entries[letter, number] += map(int, re.findall(r"\d+", text.text))
    assert counts == {key: len(windows) for key, windows in entries.items()}
    return entries


def solutions_in(text):
    """Puzzle number to solution, from a page's text, for puzzles that have no digits."""
    if "Numbers ending in" not in text:
        return {}
    return {
        int(n): words.strip() for n, words in re.findall(r"(\d+) ([A-ZÀ-Ü][A-ZÀ-Ü' -]{2,})", text)
    }
