"""A pack and a table in made-up Chinese: as long as real cards, or as long as they may be."""

import itertools

from inquest_tools.fonts import carried
from inquest_tools.fonts.subset import gb2312
from inquest_tools.image import pack_files
from inquest_tools.packs import load_pack

NAMES = "王小明 李婷 张伟 欧阳娜娜 刘洋 陈静 杨帆 赵磊 黄蓉 周杰 吴昊 徐璐".split()  # noqa: SIM905
WIDEST_NAMES = ["王" * 11 + name[-1] for name in NAMES]


def chinese_files(folder, names, length=lambda english: 2 + len(english) // 5):
    characters = itertools.cycle(gb2312(16, 25))
    rows = ["deck,text,space1,space2,space3,space4,space5,space6"]
    for deck, cards in load_pack("standard").decks.items():
        for card in cards if deck != "event" else ():
            parts = ["".join(itertools.islice(characters, length(part))) for part in card]
            rows.append(",".join([deck, *parts]))
            next(characters)
    seen = set()
    rows = [row for row in rows if row not in seen and not seen.add(row)]
    path = folder / "汉字.csv"
    path.write_text("\n".join(rows), encoding="utf-8")
    return pack_files([str(path)], None) | carried.carried_files(carried.ROSTER, "".join(names))
