"""Finding units: search, filters, sort orders, similar units, replacing and the overview."""
