"""The desk's page for drawing a chart by hand."""
