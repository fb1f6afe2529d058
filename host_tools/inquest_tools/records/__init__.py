"""Game records: read from a file, judged by the device's own rules, and told as a story."""

from inquest_tools.records.judging import judge
from inquest_tools.records.reading import read_record

__all__ = ["judge", "read_record"]
