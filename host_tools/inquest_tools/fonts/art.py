"""Which glyph of fonts/Icons.ttf each of the device's pictures is."""

from inquest.ui import icons

ART = {
    icons.BONE: "bone",
    icons.LENS: "magnify",
    icons.MASK: "incognito",
    icons.TROPHY: "trophy-outline",
    icons.MOON: "weather-night",
    icons.POINT: "hand-pointing-right",
    icons.YES: "check-circle-outline",
    icons.NO: "close-circle-outline",
    icons.ALERT: "alert-outline",
    icons.BOLT: "lightning-bolt-outline",
    icons.SEAL: "email-seal-outline",
}
