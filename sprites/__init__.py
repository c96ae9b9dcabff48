"""Everything that knows pixels: the palette, baked art, type, panels and dice."""
