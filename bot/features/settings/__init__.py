"""/settings, /privacy and /checkup."""
