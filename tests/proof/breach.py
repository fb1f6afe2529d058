"""What the checks raise."""


class Breach(BaseException):
    """A promise is broken. Not an Exception, or the firmware would catch it and carry on."""

    def __str__(self):
        return ": ".join(self.args)


def require(kept, promise, detail):
    if not kept:
        raise Breach(promise, str(detail))
