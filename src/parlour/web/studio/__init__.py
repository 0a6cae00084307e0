"""The studio's pages: uploading a pack, fixing it, looking at it, simulating it and printing it."""
