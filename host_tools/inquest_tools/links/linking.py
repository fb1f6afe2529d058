"""Adds to a user's links file what it lacks. What the file already says is never changed."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from inquest.words import ENGLISH
from inquest_tools.links.guessing import Nearness, guess_links
from inquest_tools.links.links import EVIDENCE, STRENGTHS, Links, Space, cards_for, spaces_of
from inquest_tools.links.reader import FIRST_LINE
from inquest_tools.packs import Pack
from inquest_tools.packs.built_in import built_in_pack, packs_in
from inquest_tools.text.textfile import LARGEST_FILE, FileProblem, read_text

_MOST_LINKS = 50_000  # which keeps the file within its limit


def unlinked(pack: Pack, links: Links) -> Iterator[tuple[str, str]]:
    """The deck and text of each of the pack's cards that no space in play fits, and of each tile
    that fits no card.
    """
    fitted = _fitted(pack, links)
    for deck, cards in pack.decks.items():
        for text, *spaces in cards:
            if deck in EVIDENCE:
                if not any(links.get(Space(deck, text, space).folded()) for space in spaces):
                    yield deck, text
            elif deck in fitted and text.casefold() not in fitted[deck]:
                yield deck, text


def new_links(
    pack: Pack, known: Links, open_model: Callable[[], Nearness]
) -> dict[Space, dict[str, str]]:
    """Links, as they are spelt, for the pack's unlinked cards and tiles.

    They are linked to the built-in packs too, since any of those may be mixed in.
    """
    wanted = list(unlinked(pack, known))
    if not wanted:
        return {}
    nearness, packs = open_model(), [pack, *packs_in(ENGLISH)]
    spaces = {space.folded(): space for each in packs for space in spaces_of(each)}
    links = {}
    for evidence in dict.fromkeys(EVIDENCE.values()):
        offered = [space for space in spaces.values() if EVIDENCE[space.deck] == evidence]
        new_cards = {text.casefold() for deck, text in wanted if deck in evidence}
        new_tiles = {
            (deck, text.casefold()) for deck, text in wanted if EVIDENCE.get(deck) == evidence
        }
        if not new_cards and not new_tiles:
            continue
        cards = cards_for(offered[0].deck, packs)
        means = {card[0].casefold() for each in packs for card in each.decks.get("means", [])}
        for space, fits in guess_links(offered, list(cards.values()), nearness).items():
            links[space] = {
                card: fit
                for card, fit in fits.items()
                if card.casefold() in new_cards or space.folded()[:2] in new_tiles
                if space.deck != "cause" or card.casefold() in means
            }
    most = _MOST_LINKS // max(len(links), 1)
    return {space: dict(list(fits.items())[:most]) for space, fits in links.items() if fits}


def add_to_file(path: Path, links: dict[Space, dict[str, str]], model: str) -> None:
    before = read_text(path, "links").rstrip("\n") if path.exists() else FIRST_LINE
    note = f"# Worked out by the model {model}. Mend them as you see fit."
    content = "\n".join([before, "", note, *_lines(links), ""]).encode()
    if len(content) > LARGEST_FILE:
        raise FileProblem(
            path, "the links would take over 1 MB; split the pack, and link each part"
        )
    draft = path.with_name(path.name + ".new")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        advice = "check the folder and its permissions"
        raise FileProblem(path, f"cannot be written ({error.strerror}); {advice}") from None


def _fitted(pack: Pack, links: Links) -> dict[str, set[str]]:
    """For each evidence deck, the cards that fit some space of this pack or the standard one."""
    fitted: dict[str, set[str]] = {deck: set() for decks in EVIDENCE.values() for deck in decks}
    for space in [*spaces_of(pack), *spaces_of(built_in_pack("standard"))]:
        for deck in EVIDENCE[space.deck]:
            fitted[deck].update(links.get(space.folded(), ()))
    return fitted


def _lines(links: dict[Space, dict[str, str]]) -> Iterator[str]:
    for (deck, heading), spaces in groupby(links, lambda space: space[:2]):
        yield from ("", f"{deck}: {heading}")
        for space in spaces:
            yield f"  {space.text}"
            for strength in STRENGTHS:
                if cards := sorted(card for card, fit in links[space].items() if fit == strength):
                    yield f"    {strength}: {', '.join(map(_cell, cards))}"


def _cell(text: str) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow([text])
    return line.getvalue()
