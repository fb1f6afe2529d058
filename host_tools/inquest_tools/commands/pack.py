"""`inquest pack`: checks a card pack, writes a starter to edit, or links a pack's cards."""

import argparse
import json
import shlex
from pathlib import Path

from inquest_tools.errors import UserError
from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.languages.codes import codes
from inquest_tools.languages.compiler import reworded
from inquest_tools.languages.messages import uses
from inquest_tools.languages.own_words import SUFFIX, Rewording
from inquest_tools.languages.translation import Texts
from inquest_tools.links.linking import add_to_file, new_links, unlinked
from inquest_tools.links.loader import links_path, load_links
from inquest_tools.links.model import DEFAULT_MODEL, open_model
from inquest_tools.packs import Pack, load_pack
from inquest_tools.packs.pack import DECKS, size_warnings
from inquest_tools.packs.starter import write_starter
from inquest_tools.text.terminal import counted, listed, printable, quoted, warn
from inquest_tools.text.textfile import add_encoding_option


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", dest="action", required=True)
    summary = "Report every problem of a pack, each with its row"
    check = actions.add_parser("check", help=summary, description=f"{summary}.")
    check.add_argument("file", metavar="FILE", help="a .csv, .xlsx or .txt file")
    check.add_argument("--json", action="store_true", help="print the pack's own cards as JSON")
    check.add_argument("--reworded", action="store_true", help="print what its own words change")
    add_font_option(check)
    add_encoding_option(check)
    summary = "Write a starter pack to edit in a spreadsheet"
    new = actions.add_parser("new", help=summary, description=f"{summary}.")
    new.add_argument("file", metavar="FILE", help="a .csv or .xlsx file that does not exist yet")
    summary = "Work out which spaces fit which cards, for the device to lead with"
    link = actions.add_parser("link", help=summary, description=f"{summary}.")
    link.add_argument("file", metavar="FILE", help="a pack; its links go in a file beside it")
    about = "a sentence-embedding model's name on its hub, or its folder (default: %(default)s)"
    add_font_option(link)
    add_encoding_option(link)
    link.add_argument("--model", default=DEFAULT_MODEL, help=about)


def run(args: argparse.Namespace) -> None:
    if args.action == "new":
        _new(args.file)
    elif args.action == "link":
        _link(args.file, args.model)
    elif args.reworded:
        for forms in _check_words(load_pack(args.file)).values():
            print(printable(" / ".join(forms)))
    else:
        _check(args.file, args.json)


def _new(file: str) -> None:
    write_starter(Path(file))
    print(
        f"Wrote {printable(file)}. Change its cards, and delete any deck you would leave as it is."
    )
    print(f"Then run: inquest pack check {printable(shlex.quote(file))}")


def _check(file: str, as_json: bool) -> None:
    pack = load_pack(file)
    for warning in size_warnings(pack):
        warn(file, warning)
    left_out, changed = len(list(unlinked(pack, load_links(pack)))), _check_words(pack)
    print(json.dumps({"decks": pack.decks}) if as_json else _summary(file, pack))
    if changed and not as_json:
        print(f"Its own words change {counted(len(changed), 'text')}; --reworded shows them.")
    if left_out and not as_json:
        remedy = f"inquest pack link {printable(shlex.quote(file))}"
        print(f"When the device leads it leaves out {counted(left_out, 'card')}; run: {remedy}")


def _check_words(pack: Pack) -> Texts:
    """The texts that they change, in the language where those are most."""
    if not (pack.words and pack.path):
        return {}
    rewording = Rewording(pack.words)
    changed = max((reworded(rewording, code, uses()) for code in codes()), key=len)
    for line in sorted(rewording.unused):
        warn(
            pack.path.with_suffix(SUFFIX), f"the games never say {quoted(line)}; check its spelling"
        )
    return changed


def _link(file: str, model: str) -> None:
    pack = load_pack(file)
    path = links_path(pack)
    if pack.built_in or not path:
        raise UserError(
            f"{printable(file)} is built in, and has its links; give a pack of your own"
        )
    known = load_links(pack)
    if links := new_links(pack, known, lambda: open_model(model)):
        add_to_file(path, links, printable(model))
        added = counted(sum(map(len, links.values())), "link")
        print(f"Wrote {added} to {printable(path)}. Keep it beside the pack, and mend it at will.")
        known = load_links(pack)
    left_out = list(unlinked(pack, known))
    if left_out:
        print("The device leaves these out when it leads, until that file links them:")
        print("\n".join(f"  {deck} {quoted(text)}" for deck, text in left_out))
    else:
        print(f"Every card of {printable(file)} is linked.")


def _summary(file: str, pack: Pack) -> str:
    total = counted(sum(map(len, pack.decks.values())), "card")
    lines = [f"{printable(file)} is good: {total}, listed on the device as '{pack.name}'."]
    lines += [f"  {len(cards):4}  {deck}" for deck, cards in pack.decks.items()]
    if absent := [deck for deck in DECKS if deck not in pack.decks]:
        lines.append(f"From the standard pack: {listed(absent)}.")
    return "\n".join(lines)
