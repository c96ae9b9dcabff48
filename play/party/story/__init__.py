"""What makes a party's table a story: places, rivals, named things, contests, a crooked die and rulings."""
