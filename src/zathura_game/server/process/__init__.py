"""Running as a process: ports, signals, the log, and sharing out work."""
