"""Posts a party's evening to a Discord webhook."""
