"""The ways in which a request is turned down, each with the reason for whoever made it."""


class Refused(ValueError):
    pass


class NotYours(Refused):
    pass


class NoSuchRoom(Refused):
    pass


class TooOften(Refused):
    pass


class StorageError(Refused):
    pass
