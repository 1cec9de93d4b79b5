"""The models of *Game of Sketches* as they were published, trained on the game's own rounds."""
