"""Vectors and quaternions. x points right, y down the table, and z up off the felt."""

from math import acos, cos, sin, sqrt

Vec = tuple[float, float, float]
Spin = tuple[float, float, float, float]

STILL: Spin = (1.0, 0.0, 0.0, 0.0)
UP: Vec = (0.0, 0.0, 1.0)


def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vec, b: Vec) -> Vec:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def scaled(a: Vec, factor: float) -> Vec:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def minus(a: Vec, b: Vec) -> Vec:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def unit(a: Vec) -> Vec:
    return scaled(a, 1 / sqrt(dot(a, a)))


def about(axis: Vec, angle: float) -> Spin:
    """A turn about an axis of any length."""
    length = sqrt(dot(axis, axis))
    if length < 1e-9:
        return STILL
    return (cos(angle / 2), *scaled(axis, sin(angle / 2) / length))


def then(first: Spin, second: Spin) -> Spin:
    a, b, c, d = second
    w, x, y, z = first
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def undone(spin: Spin) -> Spin:
    return (spin[0], -spin[1], -spin[2], -spin[3])


def matrix(spin: Spin) -> tuple[Vec, Vec, Vec]:
    w, x, y, z = spin
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )


def turned(spin: Spin, vector: Vec) -> Vec:
    x, y, z = matrix(spin)
    return (dot(x, vector), dot(y, vector), dot(z, vector))


def between(start: Vec, end: Vec) -> Spin:
    """The shortest turn from one direction to another."""
    axis = cross(start, end)
    if dot(axis, axis) < 1e-12:
        axis = cross(start, (0.6, 0.64, 0.48))  # parallel or opposite: any perpendicular will do
    return about(axis, acos(max(-1.0, min(1.0, dot(start, end)))))


def blend(start: Spin, end: Spin, amount: float) -> Spin:
    """Part of the way from one orientation to another, by the shortest path."""
    w, x, y, z = then(undone(start), end)
    sign = -1 if w < 0 else 1
    return then(start, about((x, y, z), sign * 2 * acos(min(1.0, abs(w))) * amount))
