"""What the Workshop is given, and how its drafts are checked, worded and tried."""
