"""Claims, and every board that sums them up: a chart's, a shelf's, a sprint's, the records."""
