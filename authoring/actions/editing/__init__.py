"""What an editor does with a set. A change gives a new snapshot, which is saved separately."""
