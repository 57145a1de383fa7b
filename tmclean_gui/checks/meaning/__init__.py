"""Does the target say what the source says?"""
