"""The games that have printed pieces. Each `kit()` describes them in the language of the day."""

from inquest_tools.printing.kits.deception import kit as deception
from inquest_tools.printing.kits.singing_bone import kit as singing_bone

KITS = {"singing-bone": singing_bone.kit, "deception": deception.kit}
