"""What many screens share."""
