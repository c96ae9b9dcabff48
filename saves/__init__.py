"""Versioned documents, and the places that keep them: a folder, or the browser."""
