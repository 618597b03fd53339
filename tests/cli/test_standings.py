import json

import pytest

from cribbage.competition.club.night import Night
from cribbage.store.clubs import results_file
from tests.support.command import cribbage

CLEAN = """Player,Score,Opponent,Opponent score
Ann,121,José,90
José,121,"Day, Cal",120
"Day, Cal",100,Ann,121
'=1+1,121,Bye,111
Quincy,121,'=1+1,101
"""
SEMICOLONS = CLEAN.replace(",", ";").replace("Day;", "Day,")


def results(data):
    return [row.result for row in results_file.read(data)]


def test_it_ranks_a_file_with_no_server(tmp_path):
    (file := tmp_path / "night.csv").write_text(CLEAN, encoding="utf-8")
    ranked = json.loads(cribbage("standings", file, "--json").stdout)["standings"]
    assert [(s["name"], s["game_points"], s["wins"], s["spread"]) for s in ranked] == [
        ("Ann", 5, 2, 52),
        ("=1+1", 2, 1, -10),
        ("José", 2, 1, -30),
        ("Day, Cal", 0, 0, -22),
    ]
    assert "3  José      2/1 -30     behind on net spread" in cribbage("standings", file).stdout
    file.write_text(CLEAN.replace("90", "131"), encoding="utf-8")
    refused = cribbage("standings", file, "--json")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert refused.stderr.endswith("night.csv: row 2: “131” is not a score from 0 to 121\n")


@pytest.mark.parametrize(
    "saved",
    [
        SEMICOLONS.encode("utf-8-sig"),
        f"sep=;\r\n{SEMICOLONS}".encode(),
        SEMICOLONS.replace(";", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        f'"Best" club, 3 May,,\n\n,,,\n{CLEAN}\n,,,\n'.encode(),
        CLEAN.replace("Opponent score", " OPPONENT'S  SCORE").replace("Player", "player").encode(),
        CLEAN.replace("100,Ann", "100.0, ANN ").replace("\nJosé", "\nJose\u0301").encode(),
        "".join(f"x,{line},Notes\n" for line in CLEAN.splitlines()).encode(),
        CLEAN.replace("121", "1.21E+02").encode(),
        CLEAN.replace("121,Bye,111", ",bye").encode(),
        CLEAN.replace("\nJosé", "\nPlayer,Score,Opponent,Opponent score\nJosé").encode(),
    ],
)
def test_a_file_as_spreadsheets_save_it_gives_the_same_games(saved):
    assert results(saved) == results(CLEAN.encode())


@pytest.mark.parametrize(
    "rows",
    [
        "Night,Date,{h}\n,3 May,{g}\n,,{g}\n,10 May,{g}",
        "Night,Date,{h}\nA,3 May,{g}\n,4 May,{g}\nB,4 May,{g}",
        "Week 1\n#,{h}\n1,{g}\n#,{h}\n2,{g}\nWeek 2\n\n#,{h}\n1,{g}",
    ],
)
def test_nights_are_told_apart_however_they_are_titled(rows):
    headings, game = CLEAN.splitlines()[:2]
    first, second, third = results_file.read(rows.format(h=headings, g=game).encode())
    assert first.night == second.night != third.night


@pytest.mark.parametrize("name", ["#1", "#ACE", "...", "Err:5", "007", "'=x", "@home"])
def test_any_members_name_comes_back_from_a_file(name):
    night = Night()
    night.add_game(1, 1, "a", "b").settle(0, 90)
    (result,) = results(results_file.write([("May", night)], {"a": name, "b": "Bob"}))
    assert result.winner == name


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("Ann,121,Bob,121", "121 to 121 is impossible"),
        ("Ann,120,Bob,100", "120 to 100 is impossible"),
        ("Ann,121,Bob,-5", "“-5” is not a score"),
        ("Ann,121,Bob,99.5", "“99.5” is not a score"),
        ("Ann,121,Bob", "a score is missing"),
        ("Ann,121,,100", "a name is missing"),
        ("Ann,121,ann,100", "Ann is on both sides"),
        ("Ann,121,Jose,100", "is “Jose” the “José” of row 2"),
        ("121,Ann,100,Bob", "“121” does not look like a name"),
        ("Ann,121,#NAME?,100", "“#NAME?” does not look like a name"),
        ("Ann,121,B\u202eob,100", "A name cannot hold an invisible"),
        ("Ann,121,Bye,60", "a bye is a win by 121 to 111"),
        ('Ann,121,Bob,100,"note\nAnn,121,Cal,1', "a quotation mark is out of place"),
    ],
)
def test_a_doubtful_row_is_refused_by_number(row, why):
    with pytest.raises(results_file.BadResults) as refusal:
        results(f"{CLEAN}\n{row}\n".encode())
    assert str(refusal.value).startswith(f"row 8: {why}")


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "no column is headed “Player”"),
        (b"Player;Score;Opponent;Score\n", "no column is headed “Opponent score”"),
        (b"Player,Score,Opponent,Opponent score,score\n", "two columns are headed “Score”"),
        (b"Player,Score,Opponent,Opponent score\n", "no games"),
        (CLEAN.encode("cp1252"), "save it as “CSV UTF-8”"),
        (b"x" * 200_000, "no column is headed"),
        (b"x" * 2_000_001, "at most 2,000,000 bytes"),
        (CLEAN.encode() + b"A,121,B,1\n" * 20_000, "at most 20,000 games"),
    ],
    ids=range(8),
)
def test_a_file_that_is_not_results_is_refused_with_the_cause(data, why):
    with pytest.raises(results_file.BadResults, match=why):
        results(data)
