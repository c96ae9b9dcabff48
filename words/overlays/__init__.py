"""The words of the menus, the settings and the entry pads."""
