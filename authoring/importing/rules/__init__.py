"""The named rules by which `suggest` works out each part of a recipe."""
