"""Cuts the Chinese that ships out of Noto Sans CJK, for print and the device: `make fonts`."""

import io
from collections.abc import Iterator

from fontTools import subset
from fontTools.ttLib import TTFont

from inquest.render.wide_font import MARKS
from inquest_tools import resources
from inquest_tools.fonts import bitmaps, lettering, scripts, sources
from inquest_tools.fonts.fetching import fetched
from inquest_tools.fonts.typefaces import opened

LANGUAGE_NAMES = "中文"
_PUNCTUATION = "　、。々〇〈〉《》「」『』【】〔〕〖〗・！（），．：；？～＋－／％＆＃"
# GB 2312 ranks these as uncommon, but they are common in names.
_IN_NAMES = (
    "婷怡雯倩璐琪琦瑶瑾瑜璇瑛珂珏珊珺琰琛琨琬瑄璟璞璋玥玮玺珈珑琳珉玟鑫淼焱垚昊晗昕昱晟晖晔曦旻昀暄"
    "煜炜烨熠炫灏泓浚淇涵沐洵滢潇濛瀚沁汐渝湉澜漪淳渊梓楠桦榕槿樱柯栩楷杞桢棠萱芷芸茜茹荟菁莹蓓薇"
    "蕾蕊菡苒芮荃莺茗菀馨妍婧娅媛嫣娴婕姝婉妤姗娉妲嘉睿奕弈羿翊翎翱骁骐骏骞麒麟鲲鹏钰铮铭锴钊铎"
    "锟钧铠恺忻恬悦惬懿毓祺祯禧禄祎彤彦斐斌韬筱笙箫绮缨纾绯岚峥嵘崧崴岑逸迪邈遥霏霖霆霓雁颢颖颀"
    "皓宸宥寰诩谦谧诗佟俪俊倪侃佼仝伽闫邬邝邸邰郝郜郦鄢阚邱隋覃缪翟褚臧栾滕廖裴蔺芈苻荀冼岱"
    "卞亓晁晏殷竺綦逯闵阮靳韦饶骆黎奚嵇巫庾戚扈昝朴柴桓楚樊欧湛濮瞿祁禹窦胥舒虞诸赫郗钮雍鞠"
)


def gb2312(first_row: int, last_row: int) -> Iterator[str]:
    """China's standard set: symbols and kana, then common characters in rows 16 to 55."""
    for row in range(first_row, last_row + 1):
        for cell in range(1, 95):
            yield from bytes((0xA0 + row, 0xA0 + cell)).decode("gb2312", "ignore")


def built_in_text() -> str:
    """All that the Chinese catalogue and packs hold."""
    paths = [*resources.PACKS.glob("zh/*"), *resources.LOCALES.glob("zh.po")]
    return "".join(path.read_text(encoding="utf-8") for path in sorted(paths))


def outlines(text: str) -> bytes:
    noto = opened(sources.NOTO_CJK)
    wanted = [each for each in lettering.rare_characters(text) if noto.has(each)]
    names = {ord(each): noto.glyph_name(each, scripts.MAINLAND) for each in sorted(wanted)}
    font = TTFont(io.BytesIO(fetched(sources.NOTO_CJK)), recalcTimestamp=False)
    font["cmap"].tables = [font["cmap"].getcmap(3, 10)]
    font["cmap"].tables[0].cmap = names
    dropped = ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx", "DSIG"]
    cutter = subset.Subsetter(subset.Options(drop_tables=dropped, hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=names)
    cutter.subset(font)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def always_there() -> bytes:
    """The slot's own glyphs: accents to set on any letter, and the names of the languages."""
    return bitmaps.packed(bitmaps.drawn([*map(chr, range(*MARKS)), *LANGUAGE_NAMES]))


def main() -> None:
    needed = built_in_text() + _PUNCTUATION + _IN_NAMES
    sources.CHINESE.write_bytes(outlines(needed + "".join(gb2312(1, 87))))
    lettering.OWN_GLYPHS.write_bytes(always_there())
    common = lettering.rare_characters(needed + "".join(gb2312(16, 55)))
    sources.CHINESE_GLYPHS.write_bytes(bitmaps.packed(bitmaps.drawn(common)))


if __name__ == "__main__":
    main()
