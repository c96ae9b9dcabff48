"""Parchments that open over another scene."""
