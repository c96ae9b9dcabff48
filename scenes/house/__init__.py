"""The house-rules screen."""
