"""Whole numbers packed into as few letters and digits as they need."""

from string import ascii_letters, digits

_ALPHABET = digits + ascii_letters
"""Chats take `_`, `*` and `~` for markup, which rules out base 64 and base 85."""
_WIDEST = 64


def to_letters(number: int) -> str:
    letters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        letters.append(_ALPHABET[digit])
    return "".join(reversed(letters))


class BitWriter:
    def __init__(self) -> None:
        self._bits = 1  # so that leading zeros are kept

    def fixed(self, value: int, width: int) -> None:
        self._bits = self._bits << width | value

    def small(self, value: int) -> None:
        """Any number from 0, the smaller the shorter: Elias's gamma code of one more."""
        self.fixed(value + 1, 2 * (value + 1).bit_length() - 1)

    @property
    def letters(self) -> str:
        return to_letters(self._bits)


class BitReader:
    """Reading past the end raises EOFError, and a number that is far from small OverflowError."""

    def __init__(self, letters: str) -> None:
        self._bits = 0
        for letter in letters:
            self._bits = self._bits * len(_ALPHABET) + _ALPHABET.index(letter)
        self.left = self._bits.bit_length() - 1

    def fixed(self, width: int) -> int:
        if width > self.left:
            raise EOFError
        self.left -= width
        return self._bits >> self.left & (1 << width) - 1

    def small(self) -> int:
        zeros = 0
        while not self.fixed(1):
            zeros += 1
        if zeros > _WIDEST:
            raise OverflowError
        return (1 << zeros | self.fixed(zeros)) - 1
