"""The second look: SigLIP 2, an image-text model that can set a sketch beside any word."""
