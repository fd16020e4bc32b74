"""Languages: what checks and teachers take, however it is described."""
