"""The server for a party's phones, and its page. It is loaded only when they are invited."""
