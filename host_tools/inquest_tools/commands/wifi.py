"""`inquest wifi`: stores the home network that the table view joins, or forgets it."""

import argparse
import getpass
import re
import sys

from inquest.store.documents import DATA, encode
from inquest.table_view.keys import HOME_NETWORK
from inquest_tools.errors import UserError
from inquest_tools.text.terminal import printable, quoted
from inquest_tools.usb import backup
from inquest_tools.usb.flash import SCRATCH, Flash
from inquest_tools.usb.ports import add_port_option, find_port
from inquest_tools.usb.repl import connected

LONGEST_NAME = 32  # bytes
PASSWORD_LENGTHS = range(8, 64)
_RAW_KEY = r"[0-9a-fA-F]{64}"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The password is asked for, or read from standard input. Empty means none."
    add = parser.add_argument
    add("name", metavar="NAME", nargs="?", help="a 2.4 GHz network, with its capitals and spaces")
    add("--forget", action="store_true", help="go back to the board's own network")
    add_port_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.forget == (args.name is not None):
        raise UserError("give either a network's name or --forget.")
    if args.forget:
        with connected(find_port(args.port)) as repl:
            had_one = _forget(Flash(repl))
        print("The home network is forgotten." if had_one else "The device had no home network.")
        _tell_of_copies(had_one)
        return
    name, port = _checked_name(args.name), find_port(args.port)
    home = {"name": name, "password": _checked_password(_read_password(name))}
    with connected(port) as repl:
        Flash(repl).replace(DATA + HOME_NETWORK, encode(HOME_NETWORK, home))
    print(f"The table view will join {quoted(name)}. Turn it on under Settings on the device.")


def _forget(flash: Flash) -> bool:
    """With any copy that was set aside, or left by a write that was cut short."""
    stored = flash.scan(DATA.rstrip("/"))
    copies = {
        path: sha for path, sha in stored.items() if path.split(".")[0] == DATA + HOME_NETWORK
    }
    flash.remove(copies | flash.scan(SCRATCH))
    return bool(copies)


def _tell_of_copies(on_the_board: bool) -> None:
    backup.make_private()
    if backups := backup.holding(DATA + HOME_NETWORK):
        print("These backups on this computer still hold a password. Delete those you can spare:")
        for path in backups:
            print(f"  {printable(path)}")
    if on_the_board:
        print(
            "The board's flash keeps traces of deleted files for a time. Before you give it away, "
            "clear it with `esptool erase-flash`."
        )


def _checked_name(name: str) -> str:
    if not name.isprintable() or not 1 <= len(name.encode()) <= LONGEST_NAME:
        raise UserError(
            f"{quoted(name)} cannot be a network's name, which is 1 to {LONGEST_NAME} bytes of "
            "text. Copy it from a phone's list of networks."
        )
    return name


def _read_password(name: str) -> str:
    if sys.stdin.isatty():
        try:
            return getpass.getpass(f"Password for {quoted(name)}: ")
        except EOFError:
            line = b""
    else:
        line = sys.stdin.buffer.readline(1024)
    if not line:
        raise UserError("no password was given. Type it, or an empty line for an open network.")
    return line.decode("utf-8-sig", errors="surrogateescape").rstrip("\r\n")


def _checked_password(password: str) -> str:
    """No message here may repeat it."""
    if not password.isprintable():
        raise UserError("the password holds something that is not UTF-8 text. Type it again.")
    size = len(password.encode())
    if size and size not in PASSWORD_LENGTHS and not re.fullmatch(_RAW_KEY, password):
        raise UserError(
            "a Wi-Fi password has 8 to 63 characters, and that does not. Type it again."
        )
    return password
