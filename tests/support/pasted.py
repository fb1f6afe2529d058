"""One table of players, in the many forms that people paste or save it in."""

NAMES = ["Zoë", "Mary Ann", "Дима", "Bo"]
PASTED_NAMES = [
    "Zoë\nMary Ann\nДима\nBo",
    "Zoë\tMary Ann\tДима\tBo\r\n",
    "Name\tZoë\tMary Ann\tДима\tBo",
    "Players: Zoë, Mary Ann, Дима and Bo",
    "Tonight:\nZoë, Mary Ann, Дима, and Bo",
    "Zoë、Mary Ann、Дима、Bo",
    "1. Zoë\n2. Mary Ann\n3. Дима\n4. Bo",
    "1. Zoë, 2. Mary Ann, 3. Дима, 4. Bo",
    "Game night\n(1) Zoë\n(2) Mary Ann\n(3) Дима\n(4) Bo",
    "1\tZoë\n2\tMary Ann\n3\tДима\n4\tBo",
    "• Zoë\n•\u2060  \u2060Mary Ann\n- Дима\n* Bo",
    "\u202aZoë\u202c\n\u2068Mary\u00a0Ann\u2069\n\u200eДима\u200b\n\ufeffBo",
    "Name\nZoë\nMary Ann\nДима\nBo",
    "Game night\n\nNAME\nZoë\nMary Ann\nДима\nBo",
    "Surname\tFirst name\nLee\tZoë\nKim\tMary Ann\n\tДима\nRoy\tBo",
    '["Zoë", "Mary Ann", "Дима", "Bo"]',
]
