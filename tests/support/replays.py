"""Writes one game in each of the competitive replay formats, from the formats' descriptions.

An event is (milliseconds, kind, x, y), with x and y in cells. A layout is rows of `*` and `.`.
"""

from struct import pack

PIXELS = 16
_CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7}
_EVF_CODES = _CODES | {"flag": 8, "cc": 9, "l": 10, "r": 11, "m": 12}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
_PRESSES = {"l": "lc lr", "r": "rc rr", "m": "mc mr", "c": "rc lc lr rr"}


def clicks(words):
    """`words` is like "l0,0 r3,0 c2,0 mv1,1": left, right, middle or both buttons, or one event.

    Each word takes half a second.
    """
    events = []
    for number, word in enumerate(words.split()):
        kind = word.rstrip("-0123456789,")
        x, y = map(int, word[len(kind) :].split(","))
        events += [(500 * number, each, x, y) for each in _PRESSES.get(kind, kind).split()]
    return events


def _mines(layout):
    return [(x, y) for y, row in enumerate(layout) for x, mark in enumerate(row) if mark == "*"]


def _in_pixels(events, pixels=PIXELS):
    return [(time, kind, x * pixels + 5, y * pixels + 9) for time, kind, x, y in events]


def avf(layout, events, player="Ada", marks=False):
    mines, width, height = _mines(layout), len(layout[0]), len(layout)
    data = b"\x34fill\6" + pack(">BBH", width - 1, height - 1, len(mines))
    data += b"".join(bytes((y + 1, x + 1)) for x, y in mines) + b"[ filler"
    data += b"\x11\0" if marks else b"\x7f\0"
    seconds = events[-1][0] / 1000 + 1
    summary = f"[3|W{width}H{height}M{len(mines)}|1.1.2010.1:00|1.1.1:01|B9T{seconds:.2f}]"
    data += summary.encode() + b"\xc8\xc8\xc8"
    for time, kind, x, y in _in_pixels(events):
        high, low = divmod(time // 1000 + 1, 256)
        code, hundredths = _AVF_CODES[kind], time % 1000 // 10
        data += bytes((code, x >> 8, low, x & 255, hundredths, y >> 8, high, y & 255))
    trailer = b"cs=" + b"\r" * 17 + b"RealTime: 1\rSkin: 3.1\r" + player.encode()
    return data + bytes(16) + trailer + b"\rMinesweeper Arbiter 0.52.3"


def rmv(layout, events, player="Ada", marks=False, version=2):
    """As in the real files, flags come apart, and the press of the opening click is left out."""
    pixels, (left, top) = (PIXELS, (12, 56)) if version == 1 else (24, (0, 0))
    mines, name = _mines(layout), player.encode()
    early = [(x, y) for _, kind, x, y in events if kind == "flag"]
    log = b"\x1c\1\x11" if version == 2 else bytes(5)
    for time, kind, x, y in _in_pixels(events, pixels)[len(early) + 1 :]:
        log += bytes((_CODES[kind],)) + time.to_bytes(3) + pack(">Bhh", 0, x + left, y + top)
        log += b"\x12\0\0"
    log += b"\x11" + events[-1][0].to_bytes(3)
    sections = [
        b"A sweeper",
        pack(">HB", 1, len(name)) + name,
        pack(">IBBH", 0, len(layout[0]), len(layout), len(mines)) + b"".join(map(bytes, mines)),
        pack(">H", len(early)) + b"".join(map(bytes, early)) if early else b"",
        bytes((marks, 0, 0, 3, 9, 0, pixels)),
    ]
    sections = [b"\nSCORE:9#\n", *sections] if version == 1 else [*sections, bytes(2)]
    head = b"*rmv" + version.to_bytes(2) + bytes(4 if version == 1 else 6)
    return head + pack(">6HIH", *map(len, sections), len(log), 0) + b"".join(sections) + log


def evf(layout, events, player="Ada", marks=False, version=4, mode=0):
    width, height, name = len(layout[0]), len(layout), player.encode()
    data = bytes((version, 0)) + bytes((128 * marks,)) * (version >= 3)
    data += pack(">BBHBHH", height, width, len(_mines(layout)), PIXELS, mode, 9)
    data += events[-1][0].to_bytes(4 if version == 4 else 3)
    if version == 4:
        data += b"XX" + bytes(16) + b"A sweeper\0" + name + bytes(3) + b"\0\2id"
    else:
        data += b"A sweeper\0" + name + bytes(7 if version >= 2 else 6)
    bits = "".join(layout).replace("*", "1").replace(".", "0")
    size = -(-len(bits) // 8)
    data += int(bits.ljust(8 * size, "0"), 2).to_bytes(size)
    if version < 4:
        for time, kind, x, y in _in_pixels(events):
            data += bytes((_EVF_CODES[kind],)) + time.to_bytes(3) + pack(">HH", x, y)
        return data + b"\xff"
    data, last = data + b"\0\1speed\0" + b"\xc8\0\x27\x10" + bytes(8), (0, 0, 0)
    for time, kind, x, y in _in_pixels(events):
        data += pack(">BHBBhh", 255, time - last[0], _EVF_CODES[kind], 0, x - last[1], y - last[2])
        last = time, x, y
    return data + bytes(3)


def rawvf(layout, events, player="Ada", marks=False):
    lines = [
        f"Player: {player}",
        f"Width: {len(layout[0])}",
        f"Height: {len(layout)}",
        f"Marks: {'On' if marks else 'Off'}",
        "Board:",
        *(row.replace(".", "0") for row in layout),
        "Events:",
        "0.000 start",
        *(f"{time / 1000:.3f} {kind} 1 1 ({x} {y})" for time, kind, x, y in _in_pixels(events)),
        "number1 1 1",
    ]
    return "\r\n".join(lines).encode()
