"""The reader of soccer positions, as cards and tables of statistics spell them."""

import re
from functools import lru_cache
from typing import Final

from lacrosse_desktop.words import plain_words

POSITIONS: Final = ("GK", "DF", "MF", "FW")
GK: Final = 0
DF: Final = 1
MF: Final = 2
FW: Final = 3

KEEPER_MARKS: Final = ("GK", "G", "GOALKEEPER", "KEEPER")
"""The card format's own words for a keeper: only these outweigh a Defense column."""

_NAMES: Final = (
    r"g|gkp?|gb|goal\w*|\w*keeper|gardien|p|po|por|porte(ro|ra|r)|portiere|arquer[oa]|guardameta"
    r"|goleir[oa]|gol|gr|redes|tw|tor|torwart|torh\w+|torfrau|doel\w+|malvakt|bramkarz",
    r"d|df|def|defen(ders?|[cs]e|seur|s[ae]s?|sor)|[clrf]b|[lr](cb|fb|wb)|wb[lr]?|d[clrgd]|c[dh]"
    r"|cd[lr]|dfc|sw|sweeper|libero|stopper|\w*backs?|cent(re|er)half|abwehr|\w*verteidig\w+"
    r"|[ilra]v|difensore|dif|terzino|lateral|carrilero|l[id]|zag\w*|arriere|\w*verdediger",
    r"m|mf|md|mid\w*|[acdlrwoz]m|c[ad]m|[ad]?m[clr]|[lr]?[acd]mf?|[lrso]mf|mc[do]|mdc|moc|z[do]m"
    r"|\w*half|[lrw]h|playmaker|mil|milieu|mittelfeld\w*|centrocamp\w+|cen|med|medi[oa]\w*|meia"
    r"|meio|mei|vol|volante|pivote|interior|regista|trequartista|mezzala",
    r"f|fwd?|for|[cs]f|[lr]?wf?|[lr][fs]|[fsw]t?[clr]|s[ts]?|str|[io][lr]|a|at[at]?"
    r"|atta(ck|ckers?|quant|que|ccante)|ata(cante|que)|forwards?|strikers?|wingers?|del|delanter[oa]"
    r"|extremo|e[id]|\w*sturm\w*|angriff|(links|rechts)aussen|[mh]s|[lr]a|avant|ailier|bu|ala"
    r"|punta|ponta|avancado|centr[oa]+van\w+|aanval\w*|spits|\w*buiten",
)
"""The words that name each of POSITIONS."""
_HINTS: Final = (r"", r"defensive", r"c", r"attacking|offensive|wing|inside|outside")
"""Words that count only if no other does: a "Defensive Midfielder" is not a defender."""
_COMPOUNDS: Final = re.compile(r"\b(cent(?:re|er)|sweeper) (half|keeper)\b")


@lru_cache(maxsize=1024)
def read_position(text: str) -> int | None:
    """The first position that the text names: "DF,MF" is a defender. None if it names none."""
    words = _COMPOUNDS.sub(r"\1\2", " ".join(plain_words(text))).split()
    if words[:2] == ["half", "back"]:
        return MF
    if words and re.fullmatch("(df|mf|fw){2}", words[0]):
        words[0] = words[0][:2]
    for patterns in (_NAMES, _HINTS):
        for word in words:
            for position, pattern in enumerate(patterns):
                if re.fullmatch(pattern, word):
                    return position
    return None


def line_of(text: str) -> int:
    """DF, MF or FW. A keeper, or a man of no known position, counts as a midfielder."""
    return read_position(text) or MF
