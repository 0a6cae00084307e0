"""The designer's studio: uploading a pack, mending it, looking at it, simulating it and printing it."""
