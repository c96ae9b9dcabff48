"""The party table's words: a module for each of its screens, and one for sums of money."""
