"""A set as one ZIP file to hand over, with its pictures and templates."""
