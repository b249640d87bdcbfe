"""What the published methods share."""
