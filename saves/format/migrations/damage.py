"""What a migration does when it meets a part that is not in the shape of its format."""

from contextlib import AbstractContextManager, suppress

DAMAGE = (LookupError, TypeError, AttributeError, ArithmeticError, ValueError, StopIteration)


def one_part() -> AbstractContextManager[None]:
    """Leaves a damaged part as it is, so that the reader refuses that part and no other."""
    return suppress(*DAMAGE)
