"""Is each side in its language?"""
