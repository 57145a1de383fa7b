"""Is the whole text there, and translated?"""
