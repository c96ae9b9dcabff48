"""The screens of a party's story: its place, rivals, things, contest, crooked die and rulings."""
