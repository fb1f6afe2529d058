"""`inquest doctor`: a report on a board and its link, fit to paste into a bug report."""

import argparse
import platform
from collections.abc import Iterator
from importlib.metadata import version

from inquest import VERSION
from inquest_tools.errors import BoardError
from inquest_tools.text.terminal import counted, printable
from inquest_tools.usb.diagnosis import Finding, diagnose
from inquest_tools.usb.ports import add_port_option, find_port


def configure(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)


def run(args: argparse.Namespace) -> None:
    faults = []
    for finding in _findings(args.port):
        line = f"{'FAULT' if finding.fault else '':6}{finding.subject:16}{finding.seen}"
        print(printable(line), flush=True)
        if finding.fault:
            faults.append(finding)
    if faults:
        subjects = printable(", ".join(dict.fromkeys(fault.subject for fault in faults)))
        raise BoardError(f"{counted(len(faults), 'fault')} found: see {subjects} in the report.")
    print("No fault found.")


def _findings(named_port: str | None) -> Iterator[Finding]:
    tools = ", ".join(f"{tool} {version(tool)}" for tool in ("mpremote", "esptool"))
    yield Finding("Tools", f"inquest {VERSION}, {tools}")
    yield Finding("Host", f"{platform.platform(terse=True)}, Python {platform.python_version()}")
    try:
        port = find_port(named_port)
        yield Finding("Port", f"{port.name} ({port.usb_id})")
        yield from diagnose(port)
    except BoardError as error:
        yield Finding("Link", str(error), True)
