"""The dice tray: a throw goes in, and a trajectory with its impacts comes out."""
