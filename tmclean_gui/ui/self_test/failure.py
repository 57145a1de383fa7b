"""How a step of the self-test fails. An `assert` could be compiled away."""


class SelfTestError(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SelfTestError(otherwise)
