"""`inquest languages`: lists the languages, and helps a translator to keep one whole."""

import argparse
from collections.abc import Iterator

from inquest_tools.errors import UserError
from inquest_tools.languages import codes
from inquest_tools.languages.codes import ENGLISH, catalogue_path, known, own_name
from inquest_tools.languages.compiler import reworded
from inquest_tools.languages.messages import Use, uses
from inquest_tools.languages.own_words import SUFFIX, Rewording
from inquest_tools.languages.template import update
from inquest_tools.languages.translation import Texts, translation
from inquest_tools.packs import BUILT_IN, Pack, load_pack
from inquest_tools.packs.built_in import packs_in, translated_path, translation_problems
from inquest_tools.text.terminal import counted, printable, quoted, report

_MOST_LISTED = 30


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--check",
        nargs="*",
        metavar="CODE",
        help="list what is missing or wrong",
    )
    add(
        "--update",
        nargs="*",
        metavar="CODE",
        help="merge in new messages, or start a language",
    )
    add("--reworded", metavar="CODE", help="print each message that a built-in pack's words change")


def run(args: argparse.Namespace) -> None:
    if args.update is not None:
        _update([code.replace("-", "_") for code in args.update] or codes.translated())
    elif args.check is not None:
        _check([*map(known, args.check)] or codes.codes())
    elif args.reworded is not None:
        _print_reworded(known(args.reworded))
    else:
        for code in codes.codes():
            lacking = _missing(code)
            remark = f" ({counted(len(lacking), 'message')} in English)" if lacking else ""
            print(f"{code:6}{own_name(code)}{remark}")


def _update(wanted: list[str]) -> None:
    if ENGLISH in wanted:
        raise UserError("English is in the code, and has no catalogue. Give another code.")
    for code in wanted:
        try:
            print(f"Wrote {printable(update(code))}.")
        except OSError as error:
            raise UserError(
                f"cannot write {printable(catalogue_path(code))} ({error.strerror}). "
                "Translate in a clone of the project."
            ) from None
    _check(wanted)


def _check(wanted: list[str]) -> None:
    """A gap falls back on English, and is only listed. A mistake fails."""
    for code in wanted:
        for name in BUILT_IN:
            if (path := translated_path(name, code)).exists():
                report(path, translation_problems(load_pack(name), code))
        gaps = [*_pack_gaps(code), *(f"missing: {quoted(use.text)}" for use in _missing(code))]
        print(f"{code}: {counted(len(gaps), 'gap') if gaps else 'complete'}")
        for gap in gaps[:_MOST_LISTED]:
            print(f"  {gap}")
        if gaps[_MOST_LISTED:]:
            print(f"  and {len(gaps) - _MOST_LISTED} more")


def _missing(code: str) -> list[Use]:
    texts = translation(code).texts
    lacking = {use.key: use for use in uses() if use.key not in texts}
    return [] if code == ENGLISH else list(lacking.values())


def _pack_gaps(code: str) -> Iterator[str]:
    for name in BUILT_IN:
        pack = load_pack(name, code)
        if pack.language != code:
            yield f"there is no {printable(translated_path(name, code))}"
            continue
        rewording = Rewording(pack.words)
        changed = reworded(rewording, code, uses())
        texts = translation(code).texts
        english = load_pack(name)
        for key in _changes(english):
            if key in texts and key not in changed:
                yield f"{name}{SUFFIX} leaves this as it is: {printable(texts[key][-1])}"
        inherited = set() if code == ENGLISH else set(english.words)
        for line in sorted(rewording.unused - inherited):
            yield f"{name}{SUFFIX} replaces {quoted(line)}, which no message says"


def _print_reworded(code: str) -> None:
    for pack in packs_in(code):
        for forms in _changes(pack).values():
            print(printable(" / ".join(forms)))


def _changes(pack: Pack) -> Texts:
    return reworded(Rewording(pack.words), pack.language, uses())
