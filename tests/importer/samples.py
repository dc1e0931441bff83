"""Small tables of our own, and short ways to read them."""

from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.importer.reading import read_season, tables_in
from lacrosse_desktop.importer.sources import open_text

LACROSSE = """\
Team,Player,Pos,GP,G,A,Shots,SOG,GB,FO Taken,FO Won,PIM,Saves,GA
Owls,Zoë Marr,A,10,50,20,150,95,30,0,0,1.5,0,0
Owls,Ned Vand,M,10,40,25,140,80,40,0,0,2,0,0
Owls,Kai Orr,FO,9,10,5,30,20,120,240,130,0.5,0,0
Owls,Gus Pell,G,10,0,1,0,0,30,0,0,0,115,110
Foxes,Eli Tam,A,10,60,22,170,110,25,0,0,3,0,0
Foxes,Rory Isk,M,10,45,30,150,90,45,0,0,1,0,0
Foxes,Milo Yar,FO,10,5,3,20,10,110,240,110,4.5,0,0
Foxes,Uri Zell,G,10,0,0,0,0,35,0,0,0,100,100
"""
SOCCER = "Team,Player,Pos,MP,Min,Gls,Ast,CrdY\n" + "".join(
    f"{team},{name} {team[:3]}son,{pos},20,1800,{goals + more * (goals > 3)},{goals // 2},{n % 4}\n"
    for team, more in (("Northgate", 3), ("Southport", 0))
    for n, (name, pos, goals) in enumerate(
        zip(
            ("Abel", "Bram", "Cal", "Dev", "Eli", "Finn", "Gus", "Hugo", "Ivan", "Joel", "Kai"),
            ["GK"] + ["DF"] * 4 + ["MF"] * 4 + ["FW"] * 2,
            (0, 0, 1, 0, 1, 2, 2, 3, 1, 8, 6),
            strict=True,
        )
    )
)


def read(players, sport="lacrosse", choices=None, **others):
    choices = choices or ReadingChoices()
    sources = {kind: open_text(text, kind) for kind, text in {"players": players, **others}.items()}
    return read_season(sport, tables_in(sources, sport, choices), choices)


def players_of(text, sport="lacrosse", **options):
    teams = read(text, sport, ReadingChoices(**options)).figures.teams
    return [player for team in teams for player in team.players]


def first(text, sport="lacrosse", **options):
    return players_of(text, sport, **options)[0].stats


def rows_of(text):
    return [line.split(",") for line in text.splitlines()]
