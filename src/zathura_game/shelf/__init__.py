"""All that a person keeps: the items, their checks and the merge. A host only stores them."""
