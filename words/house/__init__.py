"""The words of the house-rules screen and its handout."""
