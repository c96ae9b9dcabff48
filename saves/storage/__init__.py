"""Where files are kept (a folder or a browser), what they are called, and which copy owns them."""
