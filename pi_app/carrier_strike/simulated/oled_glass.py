"""A display controller: takes the bytes that it is sent, and shows what the glass would."""

from collections.abc import Sequence

from carrier_strike.console.frames import HEIGHT, WIDTH, Screen

BLANK = Screen(bytes(WIDTH * HEIGHT // 8))
WITH_ONE_ARGUMENT = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
SSD_ARGUMENTS = WITH_ONE_ARGUMENT | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}


class Glass:
    def __init__(self, controller: str) -> None:
        self._sh1106 = controller == "sh1106"
        self.bytes_taken = 0
        self.blinks = 0
        self.reset()

    def reset(self) -> None:
        self._memory = [bytearray(b"\x5a" * 132) for _ in range(HEIGHT // 8)]
        self._on = self._columns_flipped = self._rows_flipped = self._wraps = False
        self._page = self._column = 0
        self._command: list[int] = []

    def take(self, data: Sequence[int], is_data: bool) -> None:
        self.bytes_taken += len(data)
        for byte in data:
            (self._store if is_data else self._take_command)(byte)

    @property
    def screen(self) -> Screen:
        if not self._on:
            return BLANK
        left = 2 if self._sh1106 else 0
        across, down = (1 if way else -1 for way in (self._columns_flipped, self._rows_flipped))
        bits = "".join(
            "01"[column >> y % 8 & 1]
            for y in range(HEIGHT)[::down]
            for column in self._memory[y // 8][left : left + WIDTH][::across]
        )
        return Screen(int(bits, 2).to_bytes(len(BLANK)))

    def _store(self, byte: int) -> None:
        self._memory[self._page][self._column] = byte
        self._column = (self._column + 1) % (132 if self._sh1106 else WIDTH)
        if self._wraps and self._column == 0:
            self._page = (self._page + 1) % len(self._memory)

    def _take_command(self, byte: int) -> None:
        self._command.append(byte)
        arguments = WITH_ONE_ARGUMENT if self._sh1106 else SSD_ARGUMENTS
        if len(self._command) > arguments.get(self._command[0], 0):
            command, self._command = self._command, []
            self._obey(command)

    def _obey(self, command: list[int]) -> None:
        match command:
            case [0xAE | 0xAF as switch]:
                self.blinks += self._on and switch == 0xAE
                self._on = switch == 0xAF
            case [0xA0 | 0xA1 as order]:
                self._columns_flipped = order == 0xA1
            case [0xC0 | 0xC8 as order]:
                self._rows_flipped = order == 0xC8
            case [0x20, mode]:
                self._wraps = mode == 0
            case [0x21, first, 127] if self._wraps:
                self._column = first
            case [0x22, first, 7] if self._wraps:
                self._page = first
            case [page] if 0xB0 <= page <= 0xB7:
                self._page = page - 0xB0
            case [low] if low < 0x10:
                self._column = self._column & 0xF0 | low
            case [high] if high < 0x20:
                self._column = self._column & 0x0F | (high & 0x0F) << 4
