"""The words and number formats that many screens share."""
