"""Charts in and out of files. `reading.read_charts` takes them all; each format has its writer."""
