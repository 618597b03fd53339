import json
from pathlib import Path

import pytest

from cribbage.rules.errors import BadRecord
from cribbage.rules.record import games_in, replay_record

SAMPLE = (Path(__file__).parents[1] / "data/one-deal.json").read_text()
RECORD = json.loads(SAMPLE)
LINE = json.dumps(RECORD | {"players": ["Zoë\u2028", "B"]}, ensure_ascii=False)


def outcomes(text, encoding="utf-8"):
    """Each game's place, with its scores or its error."""
    found = []
    for entry in games_in(text.encode(encoding)):
        try:
            found.append((entry.place, replay_record(entry.read()[0]).game.scores))
        except BadRecord as error:
            found.append((entry.place, str(error)))
    return found


def warnings(record):
    (entry,) = games_in(json.dumps(record).encode())
    return entry.read()[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "places"),
    [
        (SAMPLE, [""]),
        (f"{LINE}\n\x1a", [""]),
        (f"```json\n{SAMPLE}```\n", [""]),
        (f"{LINE}\r\n\r\n{LINE}\r\n", ["line 1", "line 3"]),
        (f"{LINE}\r{LINE}", ["line 1", "line 2"]),
        (f"```\n{LINE}\n{LINE}\n```", ["line 2", "line 3"]),
        (f"[{LINE},\n{LINE}]", ["game 1", "game 2"]),
        (f"[\n{SAMPLE}]\n", ["game 1"]),
        (f"{SAMPLE}\ufeff{SAMPLE}", ["game 1", "game 2"]),
        (f"{LINE}\n{SAMPLE}", ["game 1", "game 2"]),
    ],
    ids=range(10),
)
def test_every_game_in_a_file_is_read_with_its_place(text, places, encoding):
    assert outcomes(text, encoding) == [(place, (12, 19)) for place in places]


def test_a_damaged_line_spoils_only_its_own_game():
    assert outcomes(f"{LINE[:100]}\n{LINE}\n{LINE[:-1]}") == [
        ("line 1", "the file is not JSON: it stops before its end (column 100)"),
        ("line 2", (12, 19)),
        ("line 3", f"the file is not JSON: it stops before its end (column {len(LINE)})"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE.replace('"format"', "“format”"), "in place of “ (line 1, column 2)"),
        (SAMPLE.replace('"7S"', "'7S'"), "in place of ' (line 5"),
        (SAMPLE.replace("]}]}", "],}]}"), "take out the comma before } (line 6"),
        (SAMPLE.replace('"7S",', '"7S", // a seven'), "at '// a seven' (line 5"),
        (f"{SAMPLE}}}", "more follows its end at '}' (line 7"),
        (f"Our game:\n{SAMPLE}", "at 'Our game:' (line 1"),
        (f"[{LINE} {LINE}]", "expecting a comma at"),
        (f"[{LINE},]", "take out the comma before ]"),
        (f"[{LINE}", "stops before its end"),
        (json.dumps([RECORD | {"note": "x" * 1_000_000}]), "over 1 MB"),
        (json.dumps(RECORD | {"note": json.loads("[" * 20 + "]" * 20)}), "more than 20 deep"),
        (json.dumps(RECORD | {"format": 10**4000}), f"is format 1{'0' * 29}..."),
        (SAMPLE.replace('"deals"', '"Deals"'), '"deals" is missing, though there is "Deals"'),
    ],
    ids=range(13),
)
def test_a_mistake_is_quoted_briefly(text, cause):
    _, error = outcomes(text)[-1]
    assert cause in error
    assert len(error) < 160


def test_a_key_that_is_passed_over_is_named_at_any_depth():
    deal = {
        key.removesuffix("s") if key == "plays" else key: v for key, v in RECORD["deals"][0].items()
    }
    assert warnings(RECORD) == ()
    assert warnings(
        RECORD
        | {"muggins": True, "settings": {"Skunks": False}, "deals": [deal, deal]}
        | {"forfeit": {"seat": 0, "\x1bwhen": 1}}
    ) == (
        'the key "muggins" was passed over: it belongs inside "settings"',
        'deal 1: the key "play" was passed over, here and in 1 more place: '
        'it may be meant for "plays"',
        'settings: the key "Skunks" was passed over: it may be meant for "skunks"',
        'forfeit: the key "\\u001bwhen" was passed over',
    )


def test_warnings_are_few_however_many_keys_are_passed_over():
    *named, rest = warnings(RECORD | {f"key {n}": n for n in range(5000)})
    assert (len(named), rest) == (10, "keys passed over besides these: 4,990")
