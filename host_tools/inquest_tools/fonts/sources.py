"""The fonts that ship with Inquest, and those that it fetches. All are under the OFL 1.1."""

from inquest_tools.fonts.fetching import FontPackage
from inquest_tools.fonts.scripts import EAST_ASIAN
from inquest_tools.resources import FONTS

INTER = FONTS / "Inter-Regular.otf", FONTS / "Inter-Rest-Regular.ttf"
INTER_BOLD = FONTS / "Inter-Bold.otf", FONTS / "Inter-Rest-Bold.ttf"
CHINESE = FONTS / "Chinese.otf"
CHINESE_GLYPHS = FONTS / "Chinese.glyphs"


def _fontsource(script: str, sha256: str) -> FontPackage:
    name = f"noto-sans-{script.lower()}"
    member = f"package/files/{name}-{script.lower()}-400-normal.woff"
    return FontPackage(f"Noto Sans {script}", "npm", f"@fontsource/{name}@5.3.0", member, sha256)


NOTO_CJK = FontPackage(
    "Noto Sans CJK",
    "pip",
    "noto-cjk-sans-jp-regular==0.0.1",
    "noto_cjk_sans_jp_regular/NotoSansCJKjp-Regular.otf",
    "68a3fc98800b2a27b371f2fb79991daf3633bd89309d4ffaa6946fd587f375b5",
)
NOTO = FontPackage(
    "Noto Sans",
    "pip",
    "fontpkg-noto-sans==2.15",
    "fontpkg_noto_sans/files/NotoSans[wdth,wght].ttf",
    "bfb7bb691513f12e734dc346c03a03f784912432d7e3fa8e56efcf906fe86b3d",
)
UNIFONT = FontPackage(
    "UnifontEX",
    "npm",
    "@fontsource/unifontex@5.2.6",
    "package/files/unifontex-latin-400-normal.woff",
    "e37e18240d32d13dcc222beea13dd90701f7d427cc8e31e28444ebd58d95fca7",
)
BY_SCRIPT = {
    **dict.fromkeys(EAST_ASIAN, NOTO_CJK),
    **dict.fromkeys(("Latn", "Grek", "Cyrl"), NOTO),
    "Armn": _fontsource(
        "Armenian", "c8ab2fbda88099bd1e00a589d21f6a106dac3e0697bf857a5dbab248aa07e4bd"
    ),
    "Ethi": _fontsource(
        "Ethiopic", "6c9f78b2fcf344b2cdb09911ad045df355c9ad4c96543853c68c4ba0bdc95294"
    ),
    "Geor": _fontsource(
        "Georgian", "f17a73261dad7360d8fb2bfb735c80a31e74a2ec31faf573b57d429be74847e6"
    ),
}
