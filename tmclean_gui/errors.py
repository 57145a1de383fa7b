"""The one kind of error that is the user's to mend."""


class UserError(Exception):
    """Its message is one line that names the file, the place and the cause, and is shown as it is."""
