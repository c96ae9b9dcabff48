"""What `tools.package` puts in the desktop app, and the licences of it all."""
