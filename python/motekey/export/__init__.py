"""`motekey export`: the library's sources for one core, with the configuration written in."""
