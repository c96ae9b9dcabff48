"""What runs the scenes: the launch, the frame loop, and the routes from the title."""
