"""Finds likely typos: rare words that are one slip away from a common word.

A word list is not a dictionary. It contains RECIEVE, so being listed does not make a word right.
"""

from collections.abc import Iterable, Iterator

from authoring.languages.lexicon import Lexicon

# In Zipf values, where a step of 2 is a hundred times as common.
_RARE, _COMMONER_BY = 2.9, 2.0
# Swaps in the commonest words, like TEH, are typed so often that they are not even rare.
_RARE_FOR_A_SWAP, _SWAP_COMMONER_BY = 3.2, 4.0
# Which slips fingers make most, for choosing among several likely words.
_SWAPPED, _MISCOUNTED, _CHANGED = 1.0, 0.5, 0.0


class Speller:
    """Checks the spelling of one language's words, and remembers its answers."""

    def __init__(self, lexicon: Lexicon, known_words: Iterable[str] = ()) -> None:
        self._lexicon = lexicon
        self._zipf = lexicon.words(None)
        self._verdicts: dict[str, str | None] = dict.fromkeys(known_words)

    def likely_word(self, word: str) -> str | None:
        """Return what a folded word was probably meant to be; None if it looks right."""
        if word not in self._verdicts:
            self._verdicts[word] = self._judge(word)
        return self._verdicts[word]

    def _judge(self, word: str) -> str | None:
        """Work out `likely_word` for a word that has not been seen before."""
        own = self._zipf.get(word, 0)
        if own >= _RARE_FOR_A_SWAP or len(word) < 2:
            return None
        if "'" in word:
            stem = max(word.split("'"), key=len)
            meant = self.likely_word(stem)
            return meant and word.replace(stem, meant)
        likely = [
            (self._zipf[other] + slip, other)
            for other, slip in self._neighbours(word)
            if other in self._zipf
            and _outweighs(self._zipf[other], own, slip)
            and not self._lexicon.is_obscene(other)
        ]
        return max(likely)[1] if likely else None

    def _neighbours(self, word: str) -> Iterator[tuple[str, float]]:
        """Yield each text that is one slip away, with how usual that kind of slip is."""
        for at in range(len(word) + 1):
            before, after = word[:at], word[at:]
            for letter in self._lexicon.alphabet.own_letters:
                yield before + letter + after, _MISCOUNTED
                yield before + letter + after[1:], _CHANGED
            yield before + after[1:], _MISCOUNTED
            yield before + after[1:2] + after[:1] + after[2:], _SWAPPED


def _outweighs(other: float, own: float, slip: float) -> bool:
    """Whether another word is so much commoner that it was probably the one meant."""
    if own < _RARE:
        return other - own >= _COMMONER_BY
    return slip == _SWAPPED and other - own >= _SWAP_COMMONER_BY
