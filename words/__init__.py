"""What the game says: sentences made from the rules in force. No screen is needed."""
