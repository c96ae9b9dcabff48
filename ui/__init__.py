"""The window, the scene stack, input as intents, layout, widgets and motion."""
