"""What claims are written with: their record, their inputs, their checks and connectives."""
